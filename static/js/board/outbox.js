// Every change waits here, stored, until the server has it. They are sent one by one, in order.
// An item is {key, action, id, body, at}; `id` is the round's.
import { forget, keep, keysUnder, load, uuid } from "../lib/storage.js";
import { callApi, changed, refresh, state } from "./state.js";
import { toast } from "./toast.js";

const ROUTES = {
  save: ["PUT", "rounds"],
  delete: ["DELETE", "rounds"],
  restore: ["DELETE", "deleted-rounds"],
  share: ["PUT", "open-round"],
  cancel: ["DELETE", "open-round"],
};
const RETRY_MS = 1500;
const shelf = `waiting:${state.game.id}:`;
let sending = false;
let retry;
// Not stored: a reload asks again, and the answer may have changed.
let refusal = null;

export const waiting = () => keysUnder(shelf).map(load).filter(Boolean);

export function refused() {
  const item = refusal && load(refusal.key);
  return item && { ...refusal, item };
}

export function enqueue(action, id, body) {
  const last = waiting().at(-1);
  // Hands of one round travel together, so that a disagreement is put to the player once.
  const joins = action === "share" && last?.action === action && last.id === id && !body.replaces;
  const merges = joins && last.body.out === body.out && last.key !== refusal?.key;
  // The clock may be set back, so order comes from the item before.
  const order = Math.max(Date.now(), Number(last?.key.split(":")[2] ?? 0) + 1);
  const key = `${shelf}${order}:${uuid().slice(0, 4)}`;
  const merged = merges && { ...last.body, ...body, hands: { ...last.body.hands, ...body.hands } };
  keep(key, { key, action, id, body: merged || body, at: Date.now() });
  if (merges) forget(last.key);
  send();
}

/** Puts changed items in their old places, and drops those without an action. */
export function revise(...items) {
  for (const item of items) item.action ? keep(item.key, item) : forget(item.key);
  refusal = null;
  send();
}

export async function send() {
  changed();
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  try {
    while (waiting().length && (await deliver(waiting()[0]))) changed();
  } catch (failure) {
    console.warn("Not sent yet", failure);
    retry = setTimeout(send, RETRY_MS);
  }
  sending = false;
  changed();
}

/** True when the item is settled, and the next may go. */
async function deliver(item) {
  const [method, path] = ROUTES[item.action];
  const age = Math.max(0, (Date.now() - item.at) / 1000);
  const response = await callApi(method, `${path}/${item.id}`, item.body && { ...item.body, age });
  if (![200, 201, 404, 409, 413, 422].includes(response.status)) throw response;
  // Both throw unless the answer is our server's and the game is there.
  const { code, error } = await response.json();
  await refresh();
  refusal = null;
  if (JSON.stringify(load(item.key)) !== JSON.stringify(item)) return true;
  const undone = waiting().findLast(({ id }) => id === item.id).action === "delete";
  const hasCards = item.body && (item.action === "save" || Object.keys(item.body.hands).length);
  // After the board is drawn, whose own toast for the other phone's round says less.
  if (code === "duplicate" && item.action === "save") setTimeout(toast, 0, error);
  if (response.ok || code === "duplicate" || undone || !(hasCards || code === "out_differs")) {
    forget(item.key);
    return true;
  }
  refusal = { key: item.key, code, error };
  return false;
}
