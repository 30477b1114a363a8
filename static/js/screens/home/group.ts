// A group's first screen: its running and recent games, and the way to a new one.

import type { components } from "../../api.d.ts";
import { _, andList, ngettext } from "../../lib/i18n.ts";
import { boot } from "../shell/boot.ts";
import { type Child, h, redraw } from "../shell/elements.ts";
import { pageUrl } from "../shell/navigation.ts";
import { bar, icon, linkRow } from "../shell/parts.ts";
import { phone } from "../shell/phone.ts";
import type { Screen } from "../shell/router.ts";
import { groupAdvice } from "./advice.ts";
import { listedGames, newGameButton, pastGames, runningGames } from "./games.ts";
import { languageSection } from "./languages.ts";
import { seasonRows } from "./seasons.ts";
import { askToKeepStorage, storageWarning } from "./storage.ts";
import { howItWorks, welcome } from "./welcome.ts";

const MOST_ROWS = 3;

export const home: Screen = () => {
  phone.watch("home");
  refreshTournaments();
  return () => {
    const { running, past } = listedGames();
    const { name, decks } = phone.group();
    // Until the server's first answer, the phone knows nothing of the group.
    const isKnown = decks.length > 0;
    const title = (isKnown ? name : boot.group.name) || _("Our games");
    const tournaments = tournamentRows();
    const { complete } = phone.list();
    const isNew = complete && !running.length && !past.length && !tournaments.length;
    askToKeepStorage();
    return {
      title,
      content: [
        welcome(title, isNew, "settings"),
        h(
          "main.stack",
          storageWarning() ?? groupAdvice(isNew),
          tournaments,
          isNew && howItWorks(),
          runningGames(running),
          seasonRows(),
          pastGames(past),
          !past.length && complete && noPastGames(),
        ),
      ],
      dock: newGameButton(),
    };
  };
};

/** What Settings can do without the server. */
export const offlineSettings: Screen = () => {
  phone.watch("home");
  return () => {
    const title = _("Settings");
    const rest =
      phone.status().connection === "live"
        ? h("button.button", { onclick: () => location.reload() }, _("All settings"))
        : h("p.hint", _("The other settings need a connection."));
    const main = h(
      "main.stack",
      linkRow("past-game", _("Add a past game")),
      languageSection(),
      rest,
    );
    return { title, content: [bar(title, { back: "" }), main] };
  };
};

const noPastGames = (): Child => [
  h("p.hint", _("Finished games will appear here, with every round.")),
  h("a.link", { href: pageUrl("import-export") }, _("Import old score sheets")),
];

let tournaments: components["schemas"]["TournamentSummary"][] = [];

/** Without a connection, the list stays as it was last heard. */
async function refreshTournaments(): Promise<void> {
  try {
    const answer = await fetch(`${boot.api}tournaments?state=current`);
    if (answer.ok) ({ tournaments } = await answer.json());
  } catch {
    // The next visit asks again.
  }
  redraw();
}

const tournamentRows = (): Child[] =>
  tournaments.slice(0, MOST_ROWS).map(({ id, title, heat, in_final, champions }) => {
    const playing = in_final ? _("Final") : _("Heat %(number)s", { number: heat });
    const names = andList(champions);
    const stage = names
      ? ngettext("%(names)s won", "%(names)s won together", champions.length, { names })
      : playing;
    const text = h("span.row-text", h("strong", title || _("Tournament")), h("small", stage));
    return h("a.row", { key: id, href: pageUrl(`tournaments/${id}`) }, text, icon("forward"));
  });
