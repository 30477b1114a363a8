// What may be a slip, and takes one more tap to save.
import { justSavedElsewhere } from "../board/news.js";
import { nameOf, state } from "../board/state.js";
import { _, andList } from "../lib/language.js";
import { cardName, isOnSide, keyFor } from "./deck.js";
import { merged } from "./sheet.js";

export const warningFor = (draft, sheet) =>
  [leftOutWarning(draft, sheet), repeatWarning(draft, sheet), surplusWarning(sheet.round)]
    .filter(Boolean)
    .join(" ") || null;

/** After a change of side, a hand may shrink while it is out of sight. */
export function leftOutWarning({ hands, pile, side, way }, { holders }) {
  const shrank = (hand) => side && hand?.cards.some((code) => !isOnSide(code, side));
  const names = holders.filter((id) => shrank(hands[id])).map(nameOf);
  if (way.pile && shrank(pile)) names.push(_("All leftovers"));
  if (!names.length) return null;
  return _("%(names)s: cards of the other side are not counted.", { names: andList(names) });
}

/** Whoever starts a moment after another phone has saved is given the next round's number. */
function repeatWarning(draft, { view, points }) {
  const last = view.rounds.at(-1);
  if (draft.table || draft.number < view.number || !justSavedElsewhere(last)) return null;
  const samePoints = Object.keys(points).every((id) => points[id] === last.points[id]);
  if (draft.out !== last.out || !(samePoints || state.game.method === "B-seat")) return null;
  return _("Another phone has saved the same as round %(number)s.", last);
}

/** More copies of a card than the deck holds: a slip, or two decks mixed. */
function surplusWarning({ hands, pile, side }) {
  const { cards } = pile ?? merged(Object.values(hands));
  for (const code of new Set(cards)) {
    const count = cards.filter((each) => each === code).length;
    const { copies } = keyFor(code, side).dataset;
    if (copies && count > copies) {
      const card = cardName(code);
      return _("That is %(count)s × %(card)s, and the deck has %(copies)s.", {
        count,
        card,
        copies,
      });
    }
  }
  return null;
}
