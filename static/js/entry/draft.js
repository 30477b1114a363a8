// The round being entered on this phone. It is stored after every tap.
//   id, number, out, side    the round
//   version, table, saved    if it corrects a round: which version, its seats, and its content
//   hands, pile              {cards, loose}; `loose` is null until points are typed
//   current, way             whose hand is up, and {points, pile} for how it is entered
//   shared, opener, seen     entered with other phones; opened here; what it knowingly replaces
import { state } from "../board/state.js";
import { forget, keep, keysUnder, load } from "../lib/storage.js";

let open = null;

const keyOf = (correctedId) => `draft:${state.game.id}:${correctedId ?? "new"}`;
const keyFor = (draft) => keyOf(draft.version || draft.refused ? draft.id : null);

/** The draft on the screen, or null while the board shows. */
export const draft = () => open;
export const storedDraft = (correctedId) => load(keyOf(correctedId));
export const storedDrafts = () => keysUnder(keyOf("")).map(load).filter(Boolean);
export const storeDraft = (draft) => keep(keyFor(draft), draft);
export const forgetDraft = (draft) => forget(keyFor(draft));

export function showDraft(draft) {
  open = draft;
  if (draft) storeDraft(draft);
}

export const emptyHand = () => ({ cards: [], loose: null });
export const editable = ({ cards, loose }) => ({
  cards: [...cards],
  loose: loose || (cards.length ? null : 0),
});
export const isEntered = (hand) => Boolean(hand) && (hand.cards.length > 0 || hand.loose !== null);
export const hasCards = (draft) => [draft.pile, ...Object.values(draft.hands)].some(isEntered);

export const contentOf = ({ out, side, hands, pile }) => JSON.stringify([out, side, hands, pile]);

/** Keeps a new round's draft in step with other phones. False once it has nothing left to do. */
export function followGame(view) {
  const draft = open ?? storedDraft();
  if (!draft || draft.version || draft.refused) return true;
  const before = JSON.stringify(draft);
  // Down when a round is deleted, but never up: that would record the same round twice.
  draft.number = Math.min(draft.number, view.number);
  const shared = draft.number === view.number && view.open;
  if (shared) draft.id = shared.id;
  if (shared && draft.shared) Object.assign(draft, { out: shared.out, side: shared.side });
  if (draft.shared && !shared && !hasCards(draft)) {
    forgetDraft(draft);
    return false;
  }
  if (JSON.stringify(draft) !== before) storeDraft(draft);
  return true;
}
