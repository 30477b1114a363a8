// The pocket edition's first page: its games, and the ways to look back and to its settings.

import { isIphoneApp } from "../../../lib/device.ts";
import { _ } from "../../../lib/i18n.ts";
import { h } from "../../shell/elements.ts";
import { phone } from "../../shell/phone.ts";
import type { Screen } from "../../shell/router.ts";
import { listedGames, newGameButton, pastGames, runningGames } from "../games.ts";
import { seasonRows } from "../seasons.ts";
import { askToKeepStorage, mayBeCleared, storageWarning } from "../storage.ts";
import { howItWorks, welcome } from "../welcome.ts";
import { pocketAdvice } from "./advice.ts";
import { leftOutOfCopy, readCopyButton } from "./copy.ts";
import { findOtherGroups, groupName, groupSwitch } from "./groups.ts";
import { SETTINGS } from "./keeping.ts";

export const pocketHome: Screen = () => {
  phone.watch("home");
  askToKeepStorage();
  findOtherGroups();
  return () => {
    const { all, running, past } = listedGames();
    const hasGames = all.length > 0;
    return {
      title: groupName(),
      content: [
        welcome("Scorekeeper", !hasGames, SETTINGS),
        h(
          "main.stack",
          groupSwitch(),
          storageWarning() ?? pocketAdvice(phone.list().games),
          !hasGames && howItWorks(),
          runningGames(running),
          seasonRows(),
          hasGames && pastGames(past),
          h(
            "p.hint",
            _("Your games are on this phone only."),
            " ",
            hasGames &&
              mayBeCleared() &&
              _("A browser may clear them, so save a copy now and then."),
          ),
          leftOutOfCopy(),
          // A new phone may be getting its games back. An iPhone's advice has this button already.
          !hasGames && !isIphoneApp && readCopyButton(),
        ),
      ],
      dock: newGameButton(),
    };
  };
};
