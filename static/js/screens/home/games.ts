// The games on this phone, as rows that open them.

import { _, ngettext } from "../../lib/i18n.ts";
import { localTime } from "../../lib/times.ts";
import { type GameList, memberOf } from "../../review/list.ts";
import { byPlace, type Summary, winnersOf } from "../../review/summary.ts";
import type { Player } from "../../rules/game.ts";
import { type Child, h, type Tag } from "../shell/elements.ts";
import { href } from "../shell/navigation.ts";
import { icon } from "../shell/parts.ts";
import { phone } from "../shell/phone.ts";
import { shield } from "../shell/shield.ts";
import { namesOf } from "../shell/words.ts";

const PAST_GAMES = 5;
const RUNNING_AT_FIRST = 3;
const MORE_AT_ONCE = 20;

let runningShown = RUNNING_AT_FIRST + MORE_AT_ONCE;

/** Newest first. */
export function listedGames(): { all: readonly Summary[]; running: Summary[]; past: Summary[] } {
  // A tournament's own page lists its tables.
  const all = phone.list().games.filter(({ isTable }) => !isTable);
  return {
    all,
    running: all.filter(({ finished }) => !finished),
    past: all.filter(({ finished }) => finished),
  };
}

export const newGameButton = (): Tag =>
  h("a.button.primary", { href: href("new"), onclick: shield }, _("New game"));

export function runningGames(running: Summary[]): Child {
  const more = running.slice(RUNNING_AT_FIRST, runningShown);
  const onclick = () => {
    runningShown += MORE_AT_ONCE;
  };
  const older = running.length > runningShown && h("button.link", { onclick }, _("Older games"));
  return [
    running.length > 0 && h("h2", _("Running")),
    gameRows(running.slice(0, RUNNING_AT_FIRST)),
    more.length > 0 &&
      h(
        "details.fold",
        { key: "more" },
        h("summary", _("More running games")),
        h("div.stack", gameRows(more), older),
      ),
  ];
}

/** The ways to look back, and the latest results. */
export function pastGames(past: Summary[]): Child {
  return [
    h("h2", { key: "past" }, _("Past games")),
    h(
      "nav.actions",
      { key: "pages", "aria-label": _("Past games") },
      h("a.button", { href: href("history") }, _("History")),
      h("a.button", { href: href("leaderboard") }, _("Leaderboard")),
    ),
    gameRows(past.slice(0, PAST_GAMES)),
    !phone.list().complete && fetchingNote(),
  ];
}

export function fetchingNote(): Tag {
  const words = ["lost", "gone"].includes(phone.status().connection)
    ? _("This phone does not have all the games yet. That needs a connection.")
    : _("Fetching the games…");
  return h("p.box.hint", { key: "fetching", role: "status" }, words);
}

const gameRows = (games: Summary[]): Tag[] =>
  games.map((game) => gameRow(game, `games/${game.id}`, [when(game), " ", waitingTag(game)]));

export function gameRow(game: Summary, path: string, facts: Child): Tag {
  const { id, title, finished, hasTotals } = game;
  const list = phone.list();
  const scores = byPlace(game).map(({ player, total }) =>
    score(memberOf(list, player), hasTotals && total),
  );
  const isWon = winnersOf(game).length > 0;
  const resume = _("Resume round %(number)s", { number: game.rounds + 1 });
  const headline = isWon ? wonBy(game, list) : finished ? _("No rounds played") : resume;
  return h(
    "a.row.game",
    { key: id, href: href(path), class: !finished && "running" },
    h(
      "span.row-text",
      h("strong", isWon && icon("crown"), headline, title && h("span", ` · ${title}`)),
      h("span.scores", scores),
      h("small", facts),
    ),
    icon("forward"),
  );
}

export const score = ({ name, colour }: Player, total: number | string | false): Tag =>
  h("span", { class: `colour-${colour}` }, h("bdi", name), total !== false && [" ", h("b", total)]);

export function wonBy(game: Summary, list: Pick<GameList, "players">): string {
  const winners = winnersOf(game).map((id) => memberOf(list, id));
  const names = namesOf(winners);
  return ngettext("%(names)s won", "%(names)s won together", winners.length, { names });
}

function waitingTag({ id }: Summary): Child {
  const { conflicts, late } = phone.status();
  if (conflicts.includes(id)) return h("span.tag.danger", _("Needs your decision"));
  return late && phone.isWaiting(id) && h("span.tag", _("Not sent yet"));
}

/** A past or imported game may have no time, or no date at all. */
export function when({ start, dating }: Summary): Child {
  if (dating === "unknown") return _("No date");
  const started_at = new Date(start).toISOString();
  const text = localTime(dating === "day" ? started_at.slice(0, 10) : started_at, dating);
  return h("time", { datetime: started_at }, text);
}
