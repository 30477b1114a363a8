// Who won, and what the table can do next.

import { _, andList, ngettext } from "../../../lib/i18n.ts";
import { summaryOf } from "../../../review/summary.ts";
import { withoutNoShows } from "../../../rules/changes.ts";
import { nameOf, playerWithId } from "../../../rules/game.ts";
import { isTie, type Standing } from "../../../rules/replay.ts";
import { seasonRows } from "../../home/seasons.ts";
import { offers } from "../../shell/boot.ts";
import { totalsChart } from "../../shell/chart.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { go, href } from "../../shell/navigation.ts";
import { avatar, icon } from "../../shell/parts.ts";
import { attempt, change, phone } from "../../shell/phone.ts";
import { guard } from "../../shell/shield.ts";
import {
  colourOf,
  fittedName,
  lengthClass,
  lengthLabel,
  methodName,
  totalLabel,
} from "../../shell/words.ts";
import { sendLink } from "../board/menu.ts";
import { badges, total } from "../board/seats.ts";
import type { Board } from "../board/state.ts";
import { tonight } from "../board/tonight.ts";
import { tournamentUrl } from "../game-screen.ts";

const CONFETTI = 28;

export function result(board: Board): { content: Child; buttons: Child } {
  const { game, outcome } = board;
  const content = outcome.winners.length
    ? [
        banner(board),
        places(board),
        tonight(board),
        sendLink(game, "a.button"),
        h("div.stack.seasons", seasonRows()),
        !game.result && totalsChart(board),
      ]
    : h("div.winner", h("h2", _("No rounds played")));
  return { content, buttons: buttons(board) };
}

export function banner(board: Board): Tag {
  const { game, outcome, state } = board;
  const { winners, totals } = outcome;
  const [first = ""] = winners;
  const heading = isTie(game, outcome) ? _("Tie") : ngettext("Winner", "Winners", winners.length);
  const names = andList(winners.map((id) => nameOf(game, id)));
  const facts = [
    !game.result?.winners && totalLabel(game, totals[first] ?? 0),
    lengthLabel(game),
    methodName(game),
  ];
  const points = summaryOf(game).feats.comeback?.size ?? 0;
  return h(
    "div.winner",
    { key: `${winners}`, class: winners.length === 1 && colourOf(game, first) },
    icon("crown"),
    h("h2", { class: lengthClass(names, 32) }, h("small", heading), " ", fittedName(names)),
    h("p", facts.filter(Boolean).join(" · ")),
    points > 0 && h("p", _("Came back from %(points)s behind", { points })),
    state.sawItRun && confetti(),
  );
}

/** Scattered by the golden angle, which looks random and is the same on every redraw. */
function confetti(): Tag {
  const piece = (index: number) => {
    const style = { "--across": (index * 0.618) % 1, "--late": (index * 0.271) % 1 };
    return h("i", { class: `colour-${index % 6}`, style });
  };
  return h("div.confetti", [...Array(CONFETTI).keys()].map(piece));
}

export function places(board: Board): Tag {
  const { game, outcome } = board;
  // A tournament's table keeps those who were replaced or moved, in case a round still waits.
  const listed = (game.tournament ? withoutNoShows(game) : game.players).map((each) => each.id);
  const standings = outcome.standings.filter((each) => listed.includes(each.player));
  return h(
    "ol.places",
    standings.map((standing) => place(board, standing)),
  );
}

function place(board: Board, standing: Standing): Child {
  const player = playerWithId(board.game, standing.player);
  return (
    player &&
    h(
      "li",
      h("span.place", standing.place),
      avatar(player),
      h(
        "span.row-text",
        h("strong", h("bdi", player.name)),
        h("span.badges", badges(board, player)),
      ),
      !board.game.result?.winners && total(board, player.id),
    )
  );
}

function buttons(board: Board): Tag {
  const { game, outcome } = board;
  const button = (label: string, action: () => void, style = "") => {
    function onclick(event: MouseEvent): void {
      guard(event);
      action();
    }
    return h("button.button", { class: style, onclick }, label);
  };
  const oneMore = () => change(game, { type: "one-more-round" });
  const reopen = () => change(game, { type: "reopen" });
  const link = (to: string, label: string) =>
    h("a.button", { href: href(`games/${game.id}/${to}`) }, label);
  const playOn = [
    isTie(game, outcome) && button(_("One more round"), oneMore),
    `${outcome.endings}` === "hand"
      ? button(_("Play on"), reopen)
      : offers("table") && link("play-on", _("Play on")),
  ];
  return h(
    "div.actions.next",
    game.result ? link("result", _("Correct the result")) : playOn,
    game.tournament
      ? offers("pages") &&
          h("a.button.primary", { href: tournamentUrl(game) }, _("To the tournament"))
      : offers("rematch") && button(_("Rematch"), () => attempt(() => rematch(board)), "primary"),
  );
}

function rematch({ game }: Board): void {
  go(`games/${phone.rematch(game.id)}`);
}
