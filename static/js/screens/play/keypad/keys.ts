// The keys: one for each card of the deck, or a calculator for points.

import { _ } from "../../../lib/i18n.ts";
import { type Card, cardName, KNOCKED_OUT } from "../../../rules/deck.ts";
import { cardFace } from "../../shell/cards.ts";
import { h, type Tag } from "../../shell/elements.ts";
import { pointsLabel } from "../../shell/words.ts";
import { typeKey } from "./actions.ts";
import type { Sheet } from "./sheet.ts";
import { tap, tapCard } from "./taps.ts";

/** The key of a group's own card has room for two short words. Any other name gives its label. */
const FITS_A_KEY = /^\S{1,7}( \S{1,7})?$/u;
const POINTS_KEYS = "1 2 3 +20 4 5 6 +50 7 8 9 × 0 +".split(" ");

export function pad(sheet: Sheet): Tag {
  const { draft, side, round, typed, current } = sheet;
  if (draft.way.points) return pointsPad(sheet);
  const held = (round.pile ?? typed[current])?.cards ?? [];
  const cards = side.filter((card) => card.code !== KNOCKED_OUT);
  const size = cards.length < 10 ? "few" : cards.length > 20 ? "many" : "";
  return h(
    "div.pad",
    { class: `${size} ${draft.side ?? ""}` },
    cards.map((card) => key(sheet, card, held.filter((code) => code === card.code).length)),
  );
}

const isAtFaceValue = (card: Card): boolean => card.code === String(card.points);

export const keyLabel = (card: Card): string =>
  isAtFaceValue(card) ? cardName(card) : `${cardName(card)}, ${pointsLabel(card.points)}`;

function key(sheet: Sheet, card: Card, count: number): Tag {
  const attributes = {
    class: `tone-${card.tone}`,
    "aria-label": keyLabel(card),
    "data-card": card.code,
    "data-corner": card.tone === "plain" && isAtFaceValue(card) ? card.label : null,
    "data-count": count || null,
    onclick: tapCard(sheet, card.code),
  };
  return h(
    "button.key",
    attributes,
    card.own && FITS_A_KEY.test(card.name) ? h("span.own-name", card.name) : cardFace(card),
    !isAtFaceValue(card) && h("small", card.points),
  );
}

function pointsPad(sheet: Sheet): Tag {
  const names: Record<string, string> = { "+": _("Plus"), "×": _("Times") };
  const button = (key: string) => {
    const onclick = tap(sheet, () => typeKey(sheet, key));
    return h("button", { onclick, "aria-label": names[key] }, key);
  };
  return h("div.pad.points-pad", POINTS_KEYS.map(button));
}
