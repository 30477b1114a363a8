// Every change waits here, stored, until the server has it. They are sent one by one, in order.
// An item is {key, action, id, body, at}: `id` is the round's, and `body` goes to the API.
import { forget, keep, keysUnder, load, uuid } from "../lib/storage.js";
import { learnFrom, withAnswers } from "./answers.js";
import { callApi, changed, refresh, state } from "./state.js";
import { clearToast, toast } from "./toast.js";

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

/** The first item is a later round, and can go once the open one is complete. */
export const waitsForOpenRound = () =>
  refused()?.code === "ahead" && Boolean(state.game.open_round);

const orderOf = (item) => Number(item?.key.split(":")[2] ?? 0);

export function enqueue(action, id, body) {
  const item = withAnswers({ action, id, body, at: Date.now() });
  const last = waiting().at(-1);
  // The clock may be set back, so order also comes from the item before.
  let order = Math.max(item.at, orderOf(last) + 1);
  if (waitsForOpenRound()) order = orderOf(refusal) - 1;
  item.key = `${shelf}${order}:${item.at}${uuid().slice(0, 4)}`;
  // Hands of one round travel together, so that a disagreement is put to the player once.
  const joins = action === "share" && last?.action === action && last.id === item.id;
  const merges = joins && !body.replaces && last.body.out === body.out && last.key !== refusal?.key;
  if (merges) {
    const { hands, replaces } = last.body;
    Object.assign(item.body, { hands: { ...hands, ...body.hands }, replaces });
  }
  keep(item.key, item);
  if (merges) forget(last.key);
  send();
}

/** Puts changed items in their old places, and drops those without an action. */
export function revise(...items) {
  for (const item of items) item.action ? keep(item.key, item) : forget(item.key);
  applyAnswers();
  refusal = null;
  send();
}

/** Into another game's outbox. */
export function handOver(item, game) {
  const key = item.key.replace(state.game.id, game);
  keep(key, { ...item, key });
  forget(item.key);
}

function applyAnswers() {
  for (const item of waiting()) keep(item.key, withAnswers(item));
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

/** True when the next item may go. */
async function deliver(item) {
  const { action, id, body, key } = item;
  const [method, route] = ROUTES[action];
  const age = Math.max(0, (Date.now() - item.at) / 1000);
  const response = await (action === "delete"
    ? callApi(method, `${route}/${id}?version=${body.version}`)
    : callApi(method, `${route}/${id}`, body && { ...body, age }));
  if (![200, 201, 404, 409, 413, 422].includes(response.status)) throw response;
  // Both throw unless the answer is our server's and the game is there.
  const answer = await response.json();
  await refresh(answer.revision);
  const wasRefused = refusal?.key === key;
  const overtaken = JSON.stringify(waiting()[0]) !== JSON.stringify(item);
  refusal = null;
  if (response.ok || answer.code === "duplicate") {
    if (JSON.stringify(load(key)) === JSON.stringify(item)) forget(key);
    learnFrom(item, answer);
    applyAnswers();
    // After the board is drawn, whose own toast for the other phone's round says less.
    if (!response.ok && action === "save") setTimeout(toast, 0, answer.error);
    return true;
  }
  if (overtaken || needsNoChoice(item, answer.code)) return true;
  if (!wasRefused) clearToast();
  refusal = { key, code: answer.code, error: answer.error, round: answer.round };
  return false;
}

/** Clears away a refused item that holds nothing, or that this phone has since changed again. */
function needsNoChoice(item, code) {
  const { action, body, key } = item;
  const later = waiting().filter((each) => each.id === item.id && each.key !== key);
  const correction = later.find((each) => each.action === "save" && each.body.version);
  const holdsCards = action === "save" || Object.keys(body?.hands ?? {}).length > 0;
  if (holdsCards && correction) {
    const { out, side, hands, pile } = correction.body;
    keep(key, { ...item, action: "save", body: { ...body, out, side, hands, pile } });
    forget(correction.key);
    return true;
  }
  const undone = later.at(-1)?.action === "delete";
  if (!undone && (holdsCards || code === "out_differs" || code === "changed")) return false;
  forget(key);
  return true;
}
