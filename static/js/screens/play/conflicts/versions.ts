// One or two versions of a round, side by side. What differs comes first, and the rest is folded.

import { _, ngettext, withColon } from "../../../lib/i18n.ts";
import { localTime } from "../../../lib/times.ts";
import { newParticipant } from "../../../rules/commands/starting.ts";
import { cardIn, sideOf } from "../../../rules/deck.ts";
import {
  type Game,
  type Hand,
  type Leftovers,
  nameOf,
  type PlayerId,
  playerWithId,
  seatOrder,
} from "../../../rules/game.ts";
import { handPoints } from "../../../rules/hands.ts";
import type { Version } from "../../../sync/phone.ts";
import { sideName, smallCard } from "../../shell/cards.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { phone } from "../../shell/phone.ts";
import { adjustmentLabel, fittedName } from "../../shell/words.ts";

export type Column = [title: string, version: Version];

/** `key` is as in a conflict's `differs`. */
type Row = { key: string; title: Child; cell: (version: Version) => Child };

/** More rows than these would push the choices off a small screen. */
const MOST_UNFOLDED = 5;

/** Adds the group's other players, so that one who was removed from the game still has a name. */
export function withStrangers(game: Game): Game {
  const strangers = phone.joiners(game.id).filter(({ id }) => !playerWithId(game, id));
  const players = [...game.players, ...strangers.map((each) => newParticipant(each, null))];
  return { ...game, players };
}

function handCell(game: Game, { side }: Version, hand?: Hand | null): Child {
  if (!hand) return null;
  const cards = sideOf(game, side);
  const drawn = hand.cards.flatMap((code) => cardIn(cards, code) ?? []).map(smallCard);
  return h("span.cards", h("b", handPoints(hand, cards)), " ", drawn);
}

const winnerIn = (game: Game, { out, nobody_out }: Leftovers): string =>
  nobody_out ? _("nobody") : nameOf(game, out);

const orderOf = (game: Game, order: PlayerId[]): Child =>
  order.length > 0 &&
  order.map((id, index) => h("div", `${index + 1}. `, fittedName(nameOf(game, id))));

function rowsOf(game: Game): Row[] {
  const hands = seatOrder(game).map((id) => ({
    key: id,
    title: fittedName(nameOf(game, id)),
    cell: (version: Version) => handCell(game, version, version.hands[id]),
  }));
  const bonuses = ({ adjustments }: Version) =>
    adjustments.map((each) => adjustmentLabel(game, each)).join(" · ");
  return [
    { key: "out", title: _("Won by"), cell: (version) => fittedName(winnerIn(game, version)) },
    { key: "order", title: _("Finishing order"), cell: ({ order = [] }) => orderOf(game, order) },
    { key: "side", title: _("Side"), cell: ({ side }) => side && sideName(side) },
    { key: "pile", title: _("One pile"), cell: (version) => handCell(game, version, version.pile) },
    ...hands,
    { key: "adjustments", title: _("Bonus or penalty"), cell: bonuses },
  ];
}

/** One sentence for a round that differs in one thing, with the old and the new value. */
export function changeIn(
  game: Game,
  number: number,
  was: Leftovers,
  now: Leftovers,
  differs: string[],
): string {
  const worth = ({ side }: Leftovers, hand?: Hand | null) =>
    hand ? handPoints(hand, sideOf(game, side)) : 0;
  const [part = "", ...others] = differs;
  if (differs.includes("out")) {
    const names = { old: winnerIn(game, was), new: winnerIn(game, now) };
    return _("The winner of round %(number)s was changed from %(old)s to %(new)s.", {
      number,
      ...names,
    });
  }
  if (part === "order") {
    return _("The finishing order of round %(number)s was changed.", { number });
  }
  const [before, after] =
    part === "pile" ? [was.pile, now.pile] : [was.hands[part], now.hands[part]];
  const values = {
    number,
    name: nameOf(game, part),
    old: worth(was, before),
    new: worth(now, after),
  };
  if (others.length || !before) return _("Round %(number)s was changed.", { number });
  if (part === "pile" && after)
    return _("The pile of round %(number)s was changed from %(old)s to %(new)s.", values);
  if (after)
    return _(
      "The hand of %(name)s in round %(number)s was changed from %(old)s to %(new)s.",
      values,
    );
  if (part === "pile" || now.pile) return _("Round %(number)s was changed.", { number });
  return _("The hand of %(name)s, worth %(old)s, does not count in round %(number)s.", values);
}

export function versions(game: Game, columns: Column[], differs: string[] = []): Child {
  const rows = rowsOf(game).filter((row) => columns.some(([_title, version]) => row.cell(version)));
  const isShown = ({ key }: Row) =>
    rows.length <= MOST_UNFOLDED || key === "out" || differs.includes(key);
  const folded = rows.filter((row) => !isShown(row));
  const line = ({ key, title, cell }: Row): Tag => {
    const isMarked = differs.includes(key);
    const mark = isMarked && [
      h("span", { "aria-hidden": true }, "≠\u00a0"),
      h("span.unseen", `${withColon(_("Differs"))} `),
    ];
    const cells = columns.map(([_title, version]) => h("td", cell(version) || "–"));
    return h("tr", { class: isMarked && "differs" }, h("th", { scope: "row" }, mark, title), cells);
  };
  const titles = columns.map(([title, { at }]) =>
    h(
      "th",
      { scope: "col" },
      title,
      " ",
      h("small", h("time", { datetime: at }, localTime(at, "clock"))),
    ),
  );
  const more = ngettext("%(num)s more hand", "%(num)s more hands", folded.length);
  return [
    h(
      "table.versions",
      h("thead", h("tr", h("td"), titles)),
      h("tbody", rows.filter(isShown).map(line)),
    ),
    folded.length > 0 &&
      h("details.more", h("summary", more), h("table.versions", h("tbody", folded.map(line)))),
  ];
}
