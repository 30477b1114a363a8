// The round being entered on this phone. It is stored after every tap.
//   id, number, out, side    the round
//   began                    if it is new: its number, and the saved rounds' ids, at the start
//   version, table, saved    if it corrects a round: which version, its seats, and its content
//   hands, pile              {cards, loose}; `loose` is null until points are typed
//   current, way             whose hand is up, and {points, pile} for how it is entered
//   shared, opener, seen     entered with other phones; opened here; what it knowingly replaces
//   aside                    its own key, once a later round has been started over it
import { state } from "../board/state.js";
import { forget, keep, keysUnder, load } from "../lib/storage.js";
import { handPoints } from "../points.js";

let open = null;

/** Where a draft is kept. The next round's has no slot of its own. */
export const slotOf = (draft) => (draft.table ? draft.id : draft.aside);
const keyOf = (slot) => `draft:${state.game.id}:${slot ?? "new"}`;
const keyFor = (draft) => keyOf(slotOf(draft));

/** The draft on the screen, or null while the board shows. */
export const draft = () => open;
export const storedDraft = (slot) => load(keyOf(slot));
export const storedDrafts = () => keysUnder(keyOf("")).map(load).filter(Boolean);
export const storeDraft = (draft) => keep(keyFor(draft), draft);
export const forgetDraft = (draft) => forget(keyFor(draft));

export function showDraft(draft) {
  // A round that was only looked at leaves nothing behind.
  if (open?.table && (open.refused || contentOf(open) === open.saved)) forgetDraft(open);
  open = draft;
  if (draft) storeDraft(draft);
}

export const emptyHand = () => ({ cards: [], loose: null });
export const editable = ({ cards, loose }) => ({
  cards: [...cards],
  loose: loose || (cards.length ? null : 0),
});
export const isEntered = (hand) => Boolean(hand) && (hand.cards.length > 0 || hand.loose !== null);

/** A hand that was sent, and only looked at since, is not this draft's. */
export function hasCards({ pile, hands, seen = {} }) {
  const isAsSent = (id) =>
    seen[id] && JSON.stringify(editable(seen[id])) === JSON.stringify(hands[id]);
  return isEntered(pile) || Object.keys(hands).some((id) => isEntered(hands[id]) && !isAsSent(id));
}

export const contentOf = ({ out, side, hands, pile }) => JSON.stringify([out, side, hands, pile]);

/** Lower while an earlier round is deleted. Never higher: that would record a round twice. */
export function numberOf({ began }, view) {
  const gone = began.rounds.filter((id) => !view.rounds.some((round) => round.id === id));
  return Math.min(began.number - gone.length, view.number);
}

/** Another phone has saved this round with the same points, so there is nothing to keep. */
export function isSavedAlready(draft, view) {
  const saved = view.rounds[numberOf(draft, view) - 1];
  const worth = (hand) => hand && handPoints(state.game, saved.side, hand);
  const agrees = (own, theirs) => !isEntered(own) || worth(own) === worth(theirs);
  return (
    saved?.out === draft.out &&
    agrees(draft.pile, saved.pile) &&
    Object.entries(draft.hands).every(([id, hand]) => agrees(hand, saved.hands[id]))
  );
}
