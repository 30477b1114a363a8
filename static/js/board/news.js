// Says when another phone has saved or deleted a round.
import { _ } from "../lib/language.js";
import { state } from "./state.js";
import { toast, toastSaved } from "./toast.js";

const known = new Set(state.game.rounds.map(({ id }) => id));
let before = state.game.rounds;
let latest = {};
const SHORTEST_ROUND_MS = 60000;

export const justSavedElsewhere = (round) =>
  Boolean(round) && round.id === latest.id && Date.now() - latest.at < SHORTEST_ROUND_MS;

/** What this phone did was known while it waited, and has had its toast. */
export function announceOthersRounds({ rounds, deleted }) {
  const here = new Set(rounds.map(({ id }) => id));
  const gone = before.find(({ id, waiting }) => !here.has(id) && !waiting && !deleted[id]);
  if (gone) toast(_("Round %(number)s deleted", gone));
  const last = rounds.at(-1);
  if (last && !last.waiting && !known.has(last.id)) {
    toastSaved(last);
    latest = { id: last.id, at: Date.now() };
  }
  for (const id of here) known.add(id);
  before = rounds;
}
