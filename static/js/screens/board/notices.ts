// What the board asks or tells at its foot. A question leaves no room for the rest.
import { asideList, asideNotice } from "../conflict/aside.ts";
import { conflictNotice } from "../conflict/index.ts";
import { type Child, phone } from "../shell/index.ts";
import { identityQuestion } from "./identity.ts";
import { endQuestion } from "./menu.ts";
import { openRoundNotice } from "./open-round.ts";
import type { Board } from "./state.ts";
import { draftNotices } from "./unfinished.ts";

export function notices(board: Board): Child {
  const { game, outcome, state } = board;
  if (state.asking === "who") return identityQuestion(board);
  if (state.asking === "end" && !outcome.finished) return endQuestion(board);
  if (state.asking === "aside") return asideList(board);
  const conflict = phone.conflict(game.id);
  // Saving or cancelling the open round is a way out of what waits for it.
  const isHeldUp = conflict?.code === "round_open";
  if (conflict) return [conflictNotice(board, conflict), isHeldUp && openRoundNotice(board)];
  const unread = phone.aside(game.id).find((entry) => entry.unread);
  return [
    unread && asideNotice(board, unread),
    draftNotices(board),
    !outcome.finished && openRoundNotice(board),
  ];
}
