// The running seasons, on the first page and under a result.

import { currentLanguage, decimal, ngettext } from "../../lib/i18n.ts";
import { dayRange } from "../../lib/times.ts";
import { type GameList, memberOf } from "../../review/list.ts";
import { dayAt } from "../../review/periods.ts";
import { type SeasonReport, seasonReports } from "../../review/seasons.ts";
import { figureBy } from "../../review/standings.ts";
import { offers } from "../shell/boot.ts";
import { type Child, h, type Tag } from "../shell/elements.ts";
import { href } from "../shell/navigation.ts";
import { icon } from "../shell/parts.ts";
import { phone } from "../shell/phone.ts";
import { score } from "./games.ts";

const LEADERS = 3;

let shown: { list: GameList; key: string; rows: Tag[] } | undefined;

/** They are ranked again only when the list, the day or the language has changed. */
export function seasonRows(): Child {
  if (!offers("home")) return null;
  const list = phone.list();
  if (!list.complete) return null;
  const key = dayAt(phone.now()) + currentLanguage();
  if (shown?.list !== list || shown.key !== key) {
    const rows = seasonReports(list, phone.now(), "running").map((each) => seasonRow(list, each));
    shown = { list, key, rows };
  }
  return shown.rows;
}

export const daysLeft = (report: SeasonReport): string =>
  ngettext("%(num)s day left", "%(num)s days left", report.daysLeft);

export function seasonRow(list: GameList, report: SeasonReport): Tag {
  const { id, name, from, to, by } = report.season;
  const best = report.lines
    .slice(0, LEADERS)
    .map((line) => score(memberOf(list, line.player), decimal(figureBy(line, by))));
  return h(
    "a.row",
    { key: id, href: href(`seasons/${id}`) },
    h(
      "span.row-text",
      h("strong", name),
      best.length > 0 && h("span.scores", best),
      h("small", report.state === "running" ? daysLeft(report) : dayRange(from, to)),
    ),
    icon("forward"),
  );
}
