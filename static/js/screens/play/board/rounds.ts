// The score sheet: the running totals round by round, newest first, with bonuses and late starts.

import { _ } from "../../../lib/i18n.ts";
import { latecomers } from "../../../rules/changes.ts";
import {
  nameOf,
  type Participant,
  type PlayerId,
  type Round,
  roundsUpTo,
} from "../../../rules/game.ts";
import { offers } from "../../shell/boot.ts";
import { type Child, h, redraw, type Tag } from "../../shell/elements.ts";
import { href } from "../../shell/navigation.ts";
import { icon } from "../../shell/parts.ts";
import { shield } from "../../shell/shield.ts";
import { adjustmentLabel, signed, totalLabel } from "../../shell/words.ts";
import { editRound } from "../keypad/correction.ts";
import { shortName } from "../short-names.ts";
import type { Board, BoardState } from "./state.ts";

/** Widths in rem: a phone's sheet, a row's number and arrow, and a letter of a name. */
const [PHONE, MARGINS, LETTER] = [21, 2.25, 0.55];
/** The least width of a column, for totals of up to three characters and for longer ones. */
const [NARROW, WIDE] = [2.6, 3.1];

export function rounds(board: Board): Child {
  const { game, outcome, state } = board;
  if (outcome.finished && !game.rounds.length) return null;
  const totals = outcome.history.flatMap(Object.values);
  const digits = totals.reduce((most, total) => Math.max(most, `${total}`.length), 0);
  // Only whole columns are drawn. The players who do not fit are on further pages.
  const room = (state.sheetWidth ?? PHONE) - MARGINS;
  const count = game.players.length;
  const pages = Math.ceil(count / Math.max(1, Math.floor(room / (digits > 3 ? WIDE : NARROW))));
  const page = (((state.sheetPage ?? 0) % pages) + pages) % pages;
  const [first = 0, last] = [page, page + 1].map((each) => Math.ceil((each * count) / pages));
  const players = game.players.slice(first, last);

  const column = room / players.length;
  const letters = Math.floor(column / LETTER);
  const heads = players.map(({ id, name, colour }) =>
    h(
      "th",
      { scope: "col", class: `colour-${colour}`, title: name },
      h("bdi", { "aria-hidden": true }, shortName(game.players, id, letters)),
      h("span.unseen", name),
    ),
  );
  const joiners = latecomers(board);
  const startsAfter = (number: number) =>
    joiners
      .filter((id) => roundsBefore(board, id) === number)
      .map((id) => startRow(board, id, players.length));
  const rows = game.rounds.map((round, index) => [
    startsAfter(index + 1),
    roundRow(board, round, index + 1, players),
    remarksRow(board, round, players.length),
  ]);
  const turn = (by: number, label: string) => {
    const onclick = () => Object.assign(state, { sheetPage: page + by });
    const arrow = icon(by < 0 ? "back" : "forward");
    return h("button.icon-button", { onclick, "aria-label": label }, arrow);
  };
  const range = [...new Set([first + 1, last])].join("–");
  return h(
    "section",
    { id: "rounds", class: !rows.length && "blank" },
    h(
      "h2",
      { id: "rounds-title", mounted: (title) => followWidth(title, state) },
      _("Totals after each round"),
    ),
    pages > 1 &&
      h(
        "p.pager",
        turn(-1, _("Previous players")),
        h("span", { "aria-live": "polite" }, _("Players %(range)s of %(count)s", { range, count })),
        turn(1, _("More players")),
      ),
    h(
      "table.rounds",
      {
        "aria-labelledby": "rounds-title",
        style: { "--digits": Math.max(4, digits), "--column": column },
      },
      h("thead", h("tr", h("th", { scope: "col" }, h("span.unseen", _("Round"))), heads, h("td"))),
      h("tbody", rows.reverse(), startsAfter(0)),
    ),
    rows.length > 0 &&
      offers("home") &&
      h("a.link", { href: href(`games/${game.id}/story`) }, _("How it went")),
  );
}

/** The title is as wide as the sheet, and changes its height with the size of the text. */
function followWidth(title: HTMLElement, state: BoardState): void {
  new ResizeObserver(() => {
    const width = title.clientWidth / Number.parseFloat(getComputedStyle(title).fontSize);
    if (!width || width === state.sheetWidth) return;
    state.sheetWidth = width;
    redraw();
  }).observe(title);
}

function roundsBefore({ game, outcome }: Board, id: PlayerId): number {
  const offer = game.players.find((player) => player.id === id)?.offer;
  const first = outcome.points.findIndex((scored) => id in scored);
  if (first >= 0) return first;
  return offer ? roundsUpTo(game, offer.after) : game.rounds.length;
}

/** The whole row opens the round. Its button is for a keyboard and a screen reader. */
function roundRow(board: Board, round: Round, number: number, players: Participant[]): Tag {
  const { outcome } = board;
  const cells = players.map(({ id, name, colour }) => {
    const scored = outcome.points[number - 1]?.[id];
    if (scored === undefined) return h("td", "–");
    const won = id === round.out;
    const mark = { class: `won colour-${colour}`, title: _("%(name)s went out", { name }) };
    const gain = scored ? signed(scored) : won ? "★" : "\u00a0";
    return h("td", won ? mark : {}, outcome.history[number]?.[id], " ", h("small", gain));
  });
  function onclick(event: MouseEvent): void {
    shield(event);
    editRound(board, round);
  }
  const edit = { id: `edit-${number}`, "aria-label": _("Edit round %(number)s", { number }) };
  return h(
    "tr.round",
    { onclick },
    h("th", { scope: "row" }, h("button", edit, number)),
    cells,
    h("td"),
  );
}

function remarksRow({ game }: Board, { nobody_out, adjustments }: Round, colspan: number): Child {
  const labels = adjustments.map((each) => adjustmentLabel(game, each));
  const text = (nobody_out ? [_("Nobody won"), ...labels] : labels).join(" · ");
  return text && h("tr.remark", h("td"), h("td", { colspan }, text), h("td"));
}

function startRow({ game, outcome }: Board, joiner: PlayerId, colspan: number): Tag {
  const name = nameOf(game, joiner);
  const points = totalLabel(game, outcome.starts[joiner] ?? 0);
  const text = _("%(name)s joins with %(points)s", { name, points });
  const link = {
    href: href(`games/${game.id}/table/${joiner}/start`),
    "aria-label": _("Edit the starting total of %(name)s", { name }),
  };
  return h(
    "tr.remark.start",
    h("td"),
    h("td", { colspan }, offers("table") ? h("a", link, text) : text),
    h("td"),
  );
}
