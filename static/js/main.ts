// The phone app: one document for home, New game, the board and all that belongs to a game.

import { loadSentences } from "./lib/i18n.ts";
import { keepForOffline } from "./lib/offline.ts";
import { home, offlineSettings } from "./screens/home/group.ts";
import { chosenLanguage } from "./screens/home/languages.ts";
import { askToKeepStorage } from "./screens/home/storage.ts";
import { boardScreen } from "./screens/play/board/screen.ts";
import { details } from "./screens/play/details.ts";
import { changeEnd, playOn } from "./screens/play/end.ts";
import { firstGame, newGame } from "./screens/play/new-game/screen.ts";
import { changeDate } from "./screens/play/past/date.ts";
import { giveResult } from "./screens/play/past/result.ts";
import { pastGame } from "./screens/play/past/screen.ts";
import { rules } from "./screens/play/rules/screen.ts";
import { untilStopped } from "./screens/play/stopped-table.ts";
import { join, start } from "./screens/play/table/join.ts";
import { table } from "./screens/play/table/seats.ts";
import { reviewScreens } from "./screens/review/loading.ts";
import { boot, offers } from "./screens/shell/boot.ts";
import { currentPath, href } from "./screens/shell/navigation.ts";
import { phone } from "./screens/shell/phone.ts";
import { type Screens, startApp } from "./screens/shell/router.ts";
import { showFlash } from "./screens/shell/toast.ts";

const EDITIONS: Record<typeof boot.edition, Screens> = {
  group: { home, newGame, pastGame, settings: offlineSettings },
  pocket: { newGame, pastGame },
  first: { home: firstGame, newGame: firstGame },
  table: { board: untilStopped(boardScreen), giveResult: untilStopped(giveResult) },
};

const screens: Screens = {
  ...(offers("table") && { table, join, start, changeEnd, playOn, details, changeDate }),
  ...(offers("home") && reviewScreens()),
  board: boardScreen,
  rules,
  giveResult,
  ...EDITIONS[boot.edition],
};

// A table's link has no home screen, so it opens its one game.
if (boot.edition === "table" && !currentPath().startsWith("games/")) {
  history.replaceState(null, "", href(`games/${boot.group.id}${location.hash}`));
}

async function open(): Promise<void> {
  if (boot.edition === "pocket") {
    Object.assign(screens, await import("./screens/home/pocket/edition.ts"));
    await phone.ready;
  }
  await Promise.all([loadSentences(chosenLanguage()), phone.ready]);
  startApp(screens);
  showFlash();
  keepForOffline(boot.worker);
  phone.subscribe(() => phone.status().late && askToKeepStorage());
}

open();
