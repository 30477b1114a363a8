// The screens before and beside a game's board.
import { home } from "./home/index.ts";
import { firstGame } from "./new-game/first.ts";
import { newGame } from "./new-game/index.ts";
import { pocketHome, pocketPage } from "./pocket/index.ts";
import { rules } from "./rules/index.ts";
import { details } from "./settings/details.ts";
import { changeEnd, playOn } from "./settings/end.ts";
import { boot, offers, type Screens } from "./shell/index.ts";
import { table } from "./table/chairs.ts";
import { join } from "./table/join.ts";
import { start } from "./table/start.ts";

const OF_EDITION: Partial<Record<typeof boot.edition, Screens>> = {
  group: { home, newGame },
  pocket: { home: pocketHome, newGame, pocket: pocketPage },
  first: { home: firstGame, newGame: firstGame },
};

export const screens: Screens = {
  ...OF_EDITION[boot.edition],
  ...(offers("table") && { table, join, start, changeEnd, playOn, details }),
  rules,
};
