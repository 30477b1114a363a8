// The story of a holiday, a season or a year: its champion, its best moments, and each player's
// finest hour.

import { _, withColon } from "../../lib/i18n.ts";
import { dayRange } from "../../lib/times.ts";
import { type GameList, memberOf, type Ranking } from "../../review/list.ts";
import { type PeriodStory, storyOfPeriod } from "../../review/period-story.ts";
import { type Days, dayAt, gamesIn } from "../../review/periods.ts";
import type { Summary } from "../../review/summary.ts";
import { type Child, h, type Tag } from "../shell/elements.ts";
import { currentQuery, href } from "../shell/navigation.ts";
import { phone } from "../shell/phone.ts";
import { isolated } from "../shell/words.ts";
import { achievementRow, featCard, featSentence, recordTitle } from "./feats.ts";
import { chosenRanking } from "./leaderboard.ts";
import { listScreen, type Page } from "./page.ts";
import { dateOf, dotted, gamePath } from "./parts.ts";
import { chosenPeriod, inPeriod, lastingLabel, nothingCounted, periodChooser } from "./period.ts";
import { totals } from "./records.ts";
import { noSuchSeason } from "./seasons.ts";
import { championCaption, rankedPoster, readingBy, verdictHero } from "./standings.ts";

type FinestHour = PeriodStory["finestHours"][number];
type Subject = { name: string; games: readonly Summary[]; days?: Days; by: Ranking };

export const story = listScreen((list) => {
  const id = currentQuery().get("season");
  const sentence = _("The champion, the best moments and everyone’s finest hour will appear here.");
  if (id) {
    const season = list.seasons.find((each) => each.id === id);
    if (!season) return noSuchSeason();
    const games = gamesIn(list.games, season);
    const page = told(list, { name: isolated(season.name), games, days: season, by: season.by });
    return {
      title: season.name,
      subtitle: dayRange(season.from, season.to),
      back: `seasons/${id}`,
      ...(page ?? { content: h("p.box", sentence) }),
    };
  }
  const period = chosenPeriod(list);
  const page = told(list, { ...period, name: lastingLabel(period), by: chosenRanking() });
  return {
    title: _("The story"),
    subtitle: period.label,
    back: inPeriod("leaderboard"),
    poster: page?.poster,
    content: [periodChooser(list, period), page?.content ?? nothingCounted(period, sentence)],
  };
});

function told(list: GameList, subject: Subject): Pick<Page, "content" | "poster"> | undefined {
  const { name, games, days, by } = subject;
  const story = storyOfPeriod(list, games, by);
  if (!story.games) return undefined;
  const { champions: first, lines, moments, finestHours } = story;
  const isFinal = Boolean(days && days.to < dayAt(phone.now(), days.zone));
  const caption = championCaption(first, isFinal);
  const verdict = { caption, first, lines, reading: readingBy(by), games: story.games, isFinal };
  const content: Child = [
    verdictHero(list, verdict),
    totals(story),
    moments.length > 0 && h("h2", _("Best moments")),
    h(
      "div.columns",
      moments.map((each) => achievementRow(list, each)),
    ),
    finestHours.length > 0 && h("h2", _("Everyone’s finest hour")),
    h(
      "div.columns",
      finestHours.map((each) => finestRow(list, each)),
    ),
  ];
  function poster() {
    const ranked = rankedPoster(list, dotted("UNO", name), verdict);
    const rows = ranked.rows.map((row, index) => {
      const finest = finestHours.find(({ player }) => player === lines[index]?.player);
      return {
        ...row,
        note: finest && _("Finest hour: %(feat)s", { feat: inWords(list, finest) }),
      };
    });
    const best = moments.find(
      ({ kind, game }) => !finestHours.some(({ hour }) => hour.kind === kind && hour.game === game),
    );
    return {
      ...ranked,
      rows,
      remark: best && `${withColon(recordTitle(best.kind))} ${featSentence(best.kind, best, list)}`,
    };
  }
  return { content, poster };
}

function inWords(list: GameList, { hour }: FinestHour): string {
  if (hour.kind === "place") {
    return _("Place %(place)s of %(count)s", { place: hour.place, count: hour.sides });
  }
  const sentence = featSentence(hour.kind, hour, list);
  // "North won 3 games" does not say by itself whether that was in a row or in a night.
  return hour.kind === "streak" || hour.kind === "night"
    ? `${withColon(recordTitle(hour.kind))} ${hour.size}`
    : sentence;
}

function finestRow(list: GameList, finest: FinestHour): Tag {
  const { hour } = finest;
  const { name, colour } = memberOf(list, finest.player);
  const link = { href: href(gamePath(hour.game)) };
  const size = hour.kind === "place" ? hour.place : hour.size;
  return featCard(
    size,
    colour,
    { link, title: name, when: dateOf(hour.game) },
    inWords(list, finest),
  );
}
