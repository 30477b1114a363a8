// The players, each a button that starts a round which they won.

import { _ } from "../../../lib/i18n.ts";
import { timeLeft } from "../../../lib/times.ts";
import { apply } from "../../../rules/commands/index.ts";
import { type Participant, type PlayerId, teamCount } from "../../../rules/game.ts";
import { lowestWins, methodOf } from "../../../rules/methods.ts";
import { refusalOf } from "../../../rules/refusal.ts";
import { isTie, replay } from "../../../rules/replay.ts";
import { seatNumbers } from "../../../rules/scoring.ts";
import { offers } from "../../shell/boot.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { href } from "../../shell/navigation.ts";
import { icon } from "../../shell/parts.ts";
import { change, phone } from "../../shell/phone.ts";
import { guard, shield } from "../../shell/shield.ts";
import { fittedName } from "../../shell/words.ts";
import { tapPlayer } from "./open-round.ts";
import type { Board } from "./state.ts";

const MOST_LARGE_SEATS = 4;
const COUNT_MS = 1000;
/** The edge that each further player adds a seat to: 0 is the near one, and the rest go clockwise. */
const EDGES = [..."0213020213020202"].map(Number);

export const isTableView = (): boolean => phone.preference("table-view") === true;

export function seats(board: Board): Child {
  const { game, table } = board;
  const canPlay = teamCount(game, table.seats) > 1;
  const bringBack = { href: href(`games/${game.id}/table`) };
  const digits = Math.max(
    3.5,
    ...Object.values(board.outcome.totals).map((each) => `${each}`.length),
  );
  const turn = () => phone.prefer("table-view", !isTableView());
  return [
    h(
      "div.prompt",
      h("h2", _("Who won the round?")),
      game.end.deadline && h("span.clock", timeLeft(Date.parse(game.end.deadline) - phone.now())),
      h(
        "button.link.table-view",
        { "aria-pressed": isTableView(), onclick: turn },
        _("Table view"),
      ),
      h("a.link", { href: href(`games/${game.id}/rules`) }, _("Rules")),
      lowestWins(game) && h("p.hint", aim(board)),
    ),
    game.tie_break && tieBreak(board),
    !canPlay &&
      (offers("table")
        ? h("a.button.primary", bringBack, _("Too few are playing: bring someone back"))
        : h("p.box", _("Too few are playing. Please ask the host."))),
    h(
      "ul.seats",
      { class: game.players.length > MOST_LARGE_SEATS && "crowded", style: { "--digits": digits } },
      game.players.map((player) => seat(board, player, canPlay && table.seats.includes(player.id))),
    ),
  ];
}

/** Where a tile lies on a tablet: in one of a few even rows, or along an edge in the table view. */
function placeOf(seat: number, count: number): Record<string, number> {
  const rows = Math.round(Math.sqrt(count));
  const lines = isTableView()
    ? EDGES.slice(0, count).sort()
    : Array.from({ length: count }, (_none, each) => Math.floor((each * rows) / count));
  const line = lines[seat] ?? 0;
  return {
    "--line": line,
    "--sideways": line % 2,
    "--place": seat - lines.indexOf(line),
    "--among": lines.filter((each) => each === line).length,
    "--columns": Math.ceil(count / rows),
  };
}

function aim({ game: { end, knockout } }: Board): string {
  const { target } = end;
  if (!target) return _("The lowest total wins.");
  return knockout
    ? _("Keep your total low: whoever reaches %(target)s is out.", { target })
    : _("The lowest total wins once someone reaches %(target)s.", { target });
}

/** A correction may have removed the tie since the extra round was asked for. */
function tieBreak({ game }: Board): Tag {
  const takeBack = { type: "take-back-one-more-round" } as const;
  let isStillTie = false;
  refusalOf(() => {
    const without = apply(game, takeBack);
    isStillTie = isTie(without, replay(without));
  });
  const label = isStillTie ? _("Keep the tie") : _("Skip the extra round");
  const onclick = () => change(game, takeBack);
  return h(
    "p.tally",
    h("strong.row-text", _("The next round is the last")),
    h("button.link", { onclick }, label),
  );
}

function seat(board: Board, player: Participant, canWin: boolean): Tag {
  const { game, outcome } = board;
  const { id, name, colour } = player;
  const points = outcome.totals[id] ?? 0;
  const target = lowestWins(game) ? null : game.end.target;
  const toGo = target && points < target && player.presence !== "left" && target - points;
  const described = `seat-${id}`;
  const content = [
    h(
      "span.seat-name",
      h("strong", fittedName(name)),
      h(
        "span.badges",
        { id: `${described}-badges` },
        playBadges(board, player),
        badges(board, player),
      ),
    ),
    h("span", { id: `${described}-total` }, total(board, id)),
    target !== null &&
      h(
        "span.way-to-go",
        h("span.progress", { style: { "--share": Math.max(0, points / target) } }),
        toGo && h("small", _("%(points)s to go", { points: toGo })),
      ),
  ];
  function onclick(event: MouseEvent): void {
    tapPlayer(board, id);
    // Where this tap has saved the round, a second try would count another.
    (phone.game(game.id)?.rounds.length === game.rounds.length ? shield : guard)(event);
  }
  const button = {
    id: described,
    "aria-label": _("%(name)s went out", { name }),
    "aria-describedby": `${described}-total ${described}-badges`,
    onclick,
  };
  return h(
    "li",
    {
      key: id,
      class: `colour-${colour}`,
      style: placeOf(game.players.indexOf(player), game.players.length),
    },
    canWin ? h("button.seat", button, content) : h("div.seat.away", content),
  );
}

/** What matters only while the game runs. */
function playBadges({ game, outcome, table }: Board, { id, presence }: Participant): Child {
  const leads = outcome.leaders.includes(id) && outcome.leaders.length < game.players.length;
  const number = methodOf(game).numbers_seats && seatNumbers(game, table)[id];
  return [
    leads && h("span.badge.leads", icon("crown"), _("Leads")),
    id === table.dealer && h("span.badge.deals", icon("deal"), _("Deals")),
    number && h("span.badge", _("Number %(number)s", { number })),
    presence === "resting" && !(id in outcome.knockedOut) && h("span.badge", _("Sits out")),
  ];
}

export function badges({ game, outcome }: Board, { id, team, presence }: Participant): Child {
  const labels = [
    id === phone.me(game.id) && _("You"),
    team && _("Team %(number)s", { number: team }),
    id in outcome.knockedOut && !outcome.winners.includes(id) && _("Knocked out"),
    presence === "left" && _("Has left"),
  ];
  return labels.map((label) => label && h("span.badge", label));
}

/** A total, which counts up when it has changed. */
export function total({ outcome: { totals }, state }: Board, id: PlayerId): Tag {
  const now = performance.now();
  if (JSON.stringify(state.count?.to) !== JSON.stringify(totals)) {
    state.count = { from: state.count?.to ?? totals, to: totals, at: now };
  }
  const to = totals[id] ?? 0;
  const from = now - (state.count?.at ?? 0) < COUNT_MS ? (state.count?.from[id] ?? to) : to;
  const style = { "--from": from, "--to": to };
  return h("b.total", { key: to, class: from !== to && "counting", style }, to);
}
