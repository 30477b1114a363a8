// The leaderboard for a period.

import { _, withColon } from "../../lib/i18n.ts";
import { methodsIn } from "../../review/history.ts";
import type { Ranking } from "../../review/list.ts";
import { type Line, leadersOf, standings, standingsByPoints } from "../../review/standings.ts";
import { counts, type Summary } from "../../review/summary.ts";
import { isMethod, METHODS, type Method } from "../../rules/methods.ts";
import { h, type Tag } from "../shell/elements.ts";
import { currentQuery, href } from "../shell/navigation.ts";
import { listScreen, type Page } from "./page.ts";
import { dotted, empty, linkRow, methodLabel, withQuery } from "./parts.ts";
import {
  choose,
  chosenPeriod,
  lastingLabel,
  nothingCounted,
  option,
  periodChooser,
  select,
} from "./period.ts";
import {
  explanations,
  pointsReading,
  type Reading,
  rankedPoster,
  readingBy,
  standingsList,
} from "./standings.ts";

/** Points have no place here, because they need a method too. */
export function chosenRanking(): Ranking {
  const by = currentQuery().get("by");
  return by === "places" || by === "rating" ? by : "wins";
}

export const leaderboard = listScreen((list) => {
  const [period, query, by] = [chosenPeriod(list), currentQuery(), chosenRanking()];
  const methods = methodsIn(period.games.filter((game) => game.rounds));
  const named = query.get("method") ?? "";
  const method = query.get("by") === "points" && (isMethod(named) ? named : methods[0]);

  function pageOf<T extends Line>(
    lines: T[],
    reading: Reading<T>,
    games: readonly Summary[],
  ): Page {
    const chooser = periodChooser(list, period, rankingField(methods, method, by));
    const frame = {
      title: _("Leaderboard"),
      tab: "leaderboard",
      pill: h("a.pill", { href: href("seasons") }, _("Seasons")),
    } as const;
    if (!lines.length) {
      const sentence = _("Everyone’s games, wins and rating will appear here.");
      const nothing =
        method && !period.problem
          ? empty(methodLabel(method), _("No rounds were scored by this method in this period."))
          : nothingCounted(period, sentence);
      return { ...frame, content: [list.games.length > 0 && chooser, nothing] };
    }
    const story = withQuery("story", { period: period.code, by: by !== "wins" ? by : null });
    const content = [
      chooser,
      standingsList(list, lines, reading),
      linkRow(story, _("The story of this period")),
      method ? h("p.hint", reading.explanation) : explanations(reading),
    ];
    const heading = dotted(frame.title, lastingLabel(period), method && methodLabel(method));
    const verdict = { caption: _("In the lead"), first: leadersOf(lines), isFinal: false };
    const poster = () =>
      rankedPoster(list, heading, {
        ...verdict,
        lines,
        reading,
        games: games.filter(counts).length,
      });
    return { ...frame, content, poster };
  }

  if (!method) return pageOf(standings(list, period.games, by), readingBy(by), period.games);
  const games = period.games.filter((game) => game.method === method);
  const { lines, lowestWins } = standingsByPoints(list, games, method);
  return pageOf(lines, pointsReading(lowestWins), games);
});

/**
 * Points of different methods are never added up, so each method is a choice of its own. Its value
 * has a prefix, because "wins" and "places" name both a method and a ranking.
 */
function rankingField(played: Method[], method: Method | false | undefined, by: Ranking): Tag {
  const methods = new Set(method ? [...played, method] : played);
  const options = [
    option("wins", _("Wins")),
    option("places", _("Places")),
    option("rating", _("Rating")),
    [...methods].map((each) =>
      option(`points:${each}`, `${withColon(_("Points"))} ${_(METHODS[each].name)}`),
    ),
  ];
  return select("by", _("Ranked by"), method ? `points:${method}` : by, options, (value) => {
    const [by, method] = value.split(":");
    choose({ by, method });
  });
}
