// The top of the board.

import { _ } from "../../../lib/i18n.ts";
import { summaryOf } from "../../../review/summary.ts";
import { lowestWins } from "../../../rules/methods.ts";
import { when } from "../../home/games.ts";
import { offers } from "../../shell/boot.ts";
import { h, type Tag } from "../../shell/elements.ts";
import { href, pageUrl } from "../../shell/navigation.ts";
import { barHeading, icon } from "../../shell/parts.ts";
import { methodName, roundsLabel } from "../../shell/words.ts";
import { tournamentUrl, wayBack } from "../game-screen.ts";
import { menu } from "./menu.ts";
import type { Board } from "./state.ts";

export function boardBar(board: Board): Tag {
  const { game, outcome, nextNumber, state } = board;
  const path = `games/${game.id}`;
  const opener = {
    id: "menu-button",
    "aria-label": _("Menu"),
    "aria-expanded": Boolean(state.isMenuOpen),
    onclick: () => Object.assign(state, { isMenuOpen: !state.isMenuOpen }),
  };
  const back =
    game.tournament && !wayBack()
      ? { href: tournamentUrl(game), "aria-label": _("To the tournament") }
      : { href: href(wayBack()), "aria-label": _("All games") };
  const title = outcome.finished
    ? [barHeading(game.title || _("Result")), h("p", when(summaryOf(game)))]
    : [h("h1", _("Round %(number)s", { number: nextNumber })), h("p", terms(board))];
  return h(
    "header.bar",
    offers("home") && h("a.icon-button", back, icon("back")),
    h("div.bar-title", title),
    outcome.finished
      ? offers("home") && h("a.pill", { href: href(`${path}/story/share`) }, _("Share"))
      : offers("invite") && h("a.pill", { href: pageUrl(`${path}/invite`) }, _("Invite")),
    h("button.icon-button", opener, icon("menu")),
    state.isMenuOpen && menu(board),
  );
}

function terms({ game }: Board): string {
  const { target, rounds, deadline } = game.end;
  const parts = [
    // With both a target and rounds there is no room for the method. Rules still names it.
    !(target && rounds && !lowestWins(game)) && methodName(game),
    // Where the lowest total wins, a sentence above the seats explains the target instead.
    target && !lowestWins(game) && _("to %(target)s", { target }),
    rounds && roundsLabel(rounds),
    !target && !rounds && !deadline && _("no end"),
  ];
  return parts.filter(Boolean).join(" · ");
}
