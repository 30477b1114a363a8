// Brings a round back onto the keypad: a saved one, or one that the server refused.
import { nextTable, provisional } from "../board/provisional.js";
import { state } from "../board/state.js";
import { openEntry } from "./address.js";
import { contentOf, editable, emptyHand, storedDraft } from "./draft.js";

function draftOf(id, { number, version, out, side, hands, pile }, { seats, resting, dealer }) {
  const copies = Object.entries(hands).map(([player, hand]) => [player, editable(hand)]);
  const all = pile ? [pile] : Object.values(hands);
  const points = all.length > 0 && all.every((hand) => !hand.cards.length);
  const content = { hands: Object.fromEntries(copies), pile: pile ? editable(pile) : emptyHand() };
  const way = { points, pile: Boolean(pile) };
  return { id, number, version, out, side, way, ...content, table: { seats, resting, dealer } };
}

export function editRound(id) {
  const { rounds } = provisional();
  const round = rounds.find((each) => each.id === id);
  const fresh = draftOf(id, round, round);
  const kept = storedDraft(id);
  const draft = kept?.saved === contentOf(fresh) ? kept : { ...fresh, saved: contentOf(fresh) };
  openEntry({ ...draft, version: round.version, number: rounds.indexOf(round) + 1 });
}

export function editRefused({ key, id, body }) {
  const table = state.game.rounds.find((round) => round.id === id) ?? nextTable(state.game);
  openEntry({ ...draftOf(id, body, table), refused: key });
}
