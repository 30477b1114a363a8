// Which player this phone is. It is remembered for the group, and told to each game.
import { _ } from "../lib/language.js";
import { forget, keep, load } from "../lib/storage.js";
import { notice } from "./notice.js";
import { callApi, changed, playerWith, state } from "./state.js";
import { mayLeave } from "./status.js";

const key = `me:${state.game.group}`;
let asking = false;
let telling = false;

export const me = () => playerWith(load(key))?.id ?? null;

export const isTogether = (view) =>
  Boolean(me() || view.open || state.game.players.some((player) => player.has_phone));

const tell = (method, id) =>
  callApi(method, `phones/${id}`).catch((failure) => console.warn("Not told yet", failure));

export async function tellServerWhoIAm() {
  if (telling || state.game.finished || !me() || playerWith(me()).has_phone) return;
  telling = true;
  await tell("PUT", me());
  telling = false;
}

function become(id) {
  if (me() && me() !== id) tell("DELETE", me());
  if (id) keep(key, id);
  else forget(key);
  asking = false;
  tellServerWhoIAm();
  changed();
}

export function askWhoIAm() {
  asking = true;
  changed();
}

export function identityNotice() {
  if (!asking) return null;
  const present = state.game.players.filter((player) => player.presence !== "left");
  const players = present.map(({ id, name }) => [
    name,
    () => become(id),
    id === me() ? "primary" : "",
  ]);
  const nobody = [_("No one: I score for the table"), () => become(null)];
  const join = () => mayLeave() && location.assign(`${state.game.url}/table/join`);
  const newcomer = !state.game.finished && [_("I am new here"), join];
  const question = _("Which player are you? You will enter your own cards.");
  return notice(question, [...players, newcomer, nobody]);
}
