// The pocket edition's Settings, and the pages behind it.

import { _ } from "../../../lib/i18n.ts";
import { type Child, h } from "../../shell/elements.ts";
import { href } from "../../shell/navigation.ts";
import { bar, linkRow } from "../../shell/parts.ts";
import { phone } from "../../shell/phone.ts";
import type { Screen } from "../../shell/router.ts";
import { languageSection } from "../languages.ts";
import { copyButtons } from "../saving.ts";
import { movingSteps } from "./advice.ts";
import { bonusSettings } from "./bonuses.ts";
import { cardSettings } from "./cards.ts";
import { chooseFromCopy, readCopyButton } from "./copy.ts";
import { findOtherGroups, groupName, groupSettings, hasOtherGroups } from "./groups.ts";
import { playerSettings } from "./players.ts";
import { knownLink, needsServer, send, sendTo } from "./send.ts";
import { receivedGame, sendGame } from "./sent-game.ts";

const PAGES = new Map<string, Screen>([
  ["players", playerSettings],
  ["cards", cardSettings],
  ["bonuses", bonusSettings],
  ["groups", groupSettings],
  ["copy", chooseFromCopy],
  ["send", send],
  ["send-game", sendGame],
  ["game", receivedGame],
]);

/** These pages work on all games, also those that were put away. */
export const pocketPage: Screen = (visit) => {
  phone.loadGames();
  findOtherGroups();
  return (PAGES.get(visit.params.page) ?? settings)(visit);
};

const settings: Screen = () => () => {
  const title = _("Settings");
  const main = h(
    "main.stack",
    h(
      "div.joined",
      linkRow("past-game", _("Add a past game")),
      linkRow("pocket/game", _("Open a game’s link")),
    ),
    h(
      "div.joined",
      linkRow("pocket/players", _("Players")),
      linkRow("pocket/cards", _("Card values")),
      linkRow("pocket/bonuses", _("Bonuses and penalties")),
      linkRow("pocket/groups", _("Groups")),
    ),
    copies(phone.list().games.length > 0),
    languageSection(),
  );
  const subtitle = hasOtherGroups() && groupName();
  return { title, content: [bar(title, { subtitle, back: "" }), main] };
};

function copies(hasGames: boolean): Child {
  const link = knownLink();
  const sendPage = href("pocket/send");
  return [
    h("h2", _("Keep your games safe")),
    h(
      "div.actions",
      hasGames && copyButtons("button.button", _("Save a copy"), phone.allGames),
      readCopyButton(),
    ),
    hasGames && movingSteps(),
    hasGames &&
      (link
        ? [
            h("button.button", { onclick: () => sendTo(link) }, _("Send to my group")),
            h("a.link", { href: sendPage }, _("Change the group’s link")),
          ]
        : h("a.button", { href: sendPage }, _("Send to my group"))),
    hasGames && !link && h("p.hint", needsServer()),
  ];
}
