// A game's number in its night, and the wins so far.

import { _, withColon } from "../../../lib/i18n.ts";
import { memberOf } from "../../../review/list.ts";
import { tallyAt } from "../../../review/nights.ts";
import { summaryOf } from "../../../review/summary.ts";
import type { Snapshot } from "../../../rules/snapshot.ts";
import { offers } from "../../shell/boot.ts";
import { type Child, h } from "../../shell/elements.ts";
import { href } from "../../shell/navigation.ts";
import { phone } from "../../shell/phone.ts";

const MOST_NAMES = 6;
const TONIGHT_MS = 12 * 3_600_000;

export function tonight({ game }: Snapshot): Child {
  const list = phone.listAround(game.id);
  const tally = list.complete && tallyAt(list, game.id);
  if (!tally) return null;
  const wins = tally.wins
    .slice(0, MOST_NAMES)
    .map(({ player, wins }, index) => [
      index > 0 && ", ",
      h("span.pair", h("bdi", memberOf(list, player).name), ` ${wins}`),
    ]);
  const isTonight = phone.now() - summaryOf(game).lastPlayed < TONIGHT_MS;
  const content = [
    h("strong", _("Game %(number)s", { number: tally.number })),
    " ",
    h("span", `${withColon(isTonight ? _("Wins tonight") : _("Wins"))} `, wins),
  ];
  return offers("home")
    ? h("a.tally", { href: href(`nights/${game.id}`) }, content)
    : h("p.tally", content);
}
