// The hand that is being entered. Each card is a button that takes it back.

import { _, ngettext } from "../../../lib/i18n.ts";
import { cardIn, cardName } from "../../../rules/deck.ts";
import { nameOf, type PlayerId } from "../../../rules/game.ts";
import { handPoints } from "../../../rules/hands.ts";
import { cardFace } from "../../shell/cards.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { colourOf, lengthClass, pointsLabel } from "../../shell/words.ts";
import { shortName } from "../short-names.ts";
import { isKnockedOut, isTyping, showHand, takeBackCard, takeBackPoints } from "./actions.ts";
import { asHand, emptyHand, hasPoints, isEntered, keysOf, setKeys } from "./draft.ts";
import type { Held, Sheet } from "./sheet.ts";
import { runTogether, written } from "./sums.ts";
import { tap } from "./taps.ts";

/** A hand of more cards than this says how many it has. */
const SEEN_AT_A_GLANCE = 4;
/** More stacks than this are drawn smaller, so that a whole hand stays in sight. */
const MOST_LARGE_STACKS = 6;

/** How many letters a phone shows across the tabs, and how few a tab may be cut to. */
const [LETTERS, FEWEST_LETTERS] = [34, 6];

const reveal = (element: HTMLElement): void =>
  element.scrollIntoView({ block: "nearest", inline: "center" });

export function holderTabs(sheet: Sheet): Child {
  const { holders, round } = sheet;
  return (
    !round.pile &&
    holders.length > 1 &&
    h(
      "div.holders",
      holders.map((id) => tab(sheet, id)),
    )
  );
}

function tab(sheet: Sheet, id: PlayerId): Tag {
  const { game, round, side, current, holders } = sheet;
  const hand = round.hands[id];
  const isUp = id === current;
  const onclick = tap(sheet, () => showHand(sheet, id));
  const name = shortName(game.players, id, Math.max(FEWEST_LETTERS, LETTERS / holders.length));
  const worth = hand ? `${handPoints(hand, side)}${isUp ? "" : " ✓"}` : "–";
  const label = `${nameOf(game, id)} ${worth}`;
  return h(
    "button",
    { class: colourOf(game, id), "aria-label": label, "aria-pressed": isUp, onclick },
    h("small", { key: String(isUp), mounted: isUp ? reveal : undefined }, name),
    h("b", worth),
  );
}

export function handPanel(sheet: Sheet): Tag {
  const { game, draft, round, side, typed, current, tray } = sheet;
  const title = round.pile ? _("Everyone’s cards") : nameOf(game, current);
  const hand = round.pile ?? typed[current];
  const [count, points] = [hand?.cards.length ?? 0, handPoints(hand, side)];
  const worth =
    count > SEEN_AT_A_GLANCE
      ? `${ngettext("%(num)s card", "%(num)s cards", count)} · ${points}`
      : pointsLabel(points);
  const isBegun = tray.some(({ counted }) => isEntered(counted));
  const codes = [...new Set(tray.flatMap(({ counted }) => counted.cards))];
  const held = [
    codes.map((code) => stack(sheet, code)),
    tray.map((each, index) => pointsOf(sheet, each, draft.way.points && index === tray.length - 1)),
  ];
  return h(
    "section.hand",
    { class: !round.pile && colourOf(game, current), "data-big": codes.length > MOST_LARGE_STACKS },
    h(
      "h2",
      { style: { "--letters": title.length }, "aria-live": "polite" },
      h("bdi", title),
      isBegun && [h("span.unseen", " · "), h("b", worth)],
    ),
    h("p", hint(sheet, isBegun)),
    h("div.tray", held, !isBegun && !round.hands[current] && h("small", reminder(sheet))),
  );
}

const reminder = ({ side, draft }: Sheet): string | null =>
  draft.out &&
  (cardIn(side, "draw-two")
    ? _("Cards drawn for a last Draw Two count too.")
    : _("Cards drawn for the last card count too."));

function hint(sheet: Sheet, isBegun: boolean): string {
  const { draft, round, side, current, tray } = sheet;
  const sent = round.hands[current];
  if (sent && !isBegun) {
    return _("Already entered with %(points)s.", { points: pointsLabel(handPoints(sent, side)) });
  }
  if (isKnockedOut(sheet)) return _("Knocked out: no other card counts.");
  if (draft.way.points) {
    const number = runTogether(keysOf(tray[tray.length - 1]?.counted ?? emptyHand()))?.number;
    return number
      ? _("%(number)s counts as one number, not as cards.", { number })
      : _("Type a total, or add up cards: 7 + 5.");
  }
  if (isBegun) return _("Tap a card here to take it back.");
  return round.pile
    ? _("Tap every leftover card, whoever holds it.")
    : _("Tap each card that is left in this hand.");
}

/** All the cards of one kind. A tap takes back the last of them. */
function stack(sheet: Sheet, code: string): Child {
  const card = cardIn(sheet.side, code);
  const copies = sheet.tray.flatMap((held) =>
    held.counted.cards.flatMap((each, index) => (each === code ? { held, index } : [])),
  );
  const last = copies[copies.length - 1];
  if (!card || !last) return null;
  const count = copies.length > 1 ? `×${copies.length}` : null;
  const label = _("Take back %(card)s", { card: cardName(card) });
  const attributes = {
    key: code,
    class: `tone-${card.tone}`,
    "aria-label": count ? `${label}, ${count}` : label,
    "data-count": count,
    onclick: tap(sheet, () => takeBackCard(last.held, last.index)),
    mounted: revealSoon,
  };
  return h("button.card", attributes, cardFace(card));
}

/** Scrolls the tray to its end, once that has been laid out. */
const revealSoon = (element: HTMLElement): number =>
  requestAnimationFrame(() => element.closest(".tray")?.scrollTo(1e4, 1e4));

/** A line may break after a plus, and never inside a product. */
const spaced = (sum: string): string =>
  sum.replaceAll("×", "\u00a0×\u00a0").replaceAll("+", "\u00a0+ ");

function pointsOf(sheet: Sheet, held: Held, takesKeys: boolean): Child {
  if (!hasPoints(held.counted)) return null;
  const { loose } = asHand(held.counted);
  const keys = keysOf(held.counted);
  const sum = written(keys);
  const attributes = {
    class: takesKeys && `display ${lengthClass(spaced(sum), 12)}`,
    "aria-label": _("Take back %(card)s", { card: pointsLabel(loose) }),
    onclick: tap(sheet, () => takeBackPoints(held)),
  };
  if (!takesKeys) return h("button.loose", attributes, loose);
  // The number that a digit would replace looks selected, and one that may be cards is ringed.
  const doubt = runTogether(keys);
  const replaced = isTyping(sheet) ? "" : (/\d+$/.exec(sum)?.[0] ?? "");
  const marked = doubt?.number ?? replaced;
  const at = doubt?.at ?? sum.length - replaced.length;
  const shown = h(
    "span",
    { key: sum, mounted: revealSoon },
    spaced(sum.slice(0, at)),
    marked && h("mark", { class: doubt && "doubt" }, marked),
    spaced(sum.slice(at + marked.length)),
  );
  const split = doubt && tap(sheet, () => setKeys(held.hand, doubt.apart));
  return [
    h("button.loose", attributes, shown),
    split && h("button.apart", { onclick: split }, _("Make it %(sum)s", { sum: doubt.cards })),
  ];
}
