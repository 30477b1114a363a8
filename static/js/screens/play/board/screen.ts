// A game's address. It shows the board, the keypad over it, or the result.

import { stayAwake } from "../../../lib/awake.ts";
import { andList } from "../../../lib/i18n.ts";
import { offers } from "../../shell/boot.ts";
import { h, redraw } from "../../shell/elements.ts";
import { currentPath, go } from "../../shell/navigation.ts";
import { phone, snapshotFor } from "../../shell/phone.ts";
import type { Screen, View } from "../../shell/router.ts";
import { shieldScreen } from "../../shell/shield.ts";
import { clearToast, toastArea } from "../../shell/toast.ts";
import { absentGame } from "../game-screen.ts";
import type { Sheet } from "../keypad/sheet.ts";
import { pressKey } from "../keypad/shortcuts.ts";
import { followOthers, sheetHere } from "../keypad/starting.ts";
import { closeKeypad, forgetIdleDrafts, isOnKeypad, shownDraft } from "../keypad/stored-drafts.ts";
import { keypadView } from "../keypad/view.ts";
import { followNews } from "../news.ts";
import { result } from "../result/view.ts";
import { boardBar } from "./bar.ts";
import { notices } from "./notices.ts";
import { offerOwnHand } from "./open-round.ts";
import { rounds } from "./rounds.ts";
import { isTableView, seats } from "./seats.ts";
import type { Board, BoardState } from "./state.ts";
import { tonight } from "./tonight.ts";

export const boardScreen: Screen = ({ params: { game: id }, signal }) => {
  const state: BoardState = {};
  const announce = followNews();
  const moveOn = followRematch(id);
  let sheet: Sheet | null = null;
  let focused = "";

  function onkeydown(event: KeyboardEvent): void {
    if (sheet) pressKey(sheet, event);
    else if (event.key === "Escape") {
      Object.assign(state, { isMenuOpen: false, asking: null });
      redraw();
    }
  }
  const clock = setInterval(() => !sheet && phone.game(id)?.end.deadline && redraw(), 1000);
  addEventListener("keydown", onkeydown, { signal });
  addEventListener("visibilitychange", redraw, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(clock);
    stayAwake(false);
  });
  phone.watch(id);

  return () => {
    followJoinedRematch(id);
    const game = phone.game(id);
    const wasOnKeypad = sheet !== null;
    sheet = null;
    if (!game || game.deleted) return absentGame(id);
    const board = { ...snapshotFor(game), state };
    state.sawItRun ||= !board.outcome.finished;
    stayAwake(!board.outcome.finished);
    announce(board);
    sheet = keypadFor(board);
    if (sheet) {
      if (!wasOnKeypad) focused = document.activeElement?.id ?? "";
      return keypadView(sheet);
    }
    if (wasOnKeypad) {
      forgetIdleDrafts(game);
      queueMicrotask(() => document.getElementById(focused)?.focus({ preventScroll: true }));
    }
    moveOn(board);
    return boardView(board);
  };
};

/** What the keypad shows, brought up to date with the other phones. Null if it is closed. */
function keypadFor(board: Board): Sheet | null {
  const { game, outcome, state } = board;
  const conflict = phone.conflict(game.id);
  // "Saved" would be untrue beside a conflict.
  if (conflict && !state.hasConflict) clearToast();
  state.hasConflict = conflict !== null;
  if (!conflict && !document.hidden && !outcome.finished && !currentPath().endsWith("#join")) {
    offerOwnHand(board, Boolean(isOnKeypad() || state.isMenuOpen || state.asking));
  }
  const draft = shownDraft(game);
  // The keypad would hide a conflict about the very round that it enters.
  const isDisputed = draft?.shared && conflict?.mine?.id === draft.id;
  if (draft && !isDisputed) {
    const sheet = followOthers(sheetHere(board, draft));
    if (sheet) return sheet;
  }
  if (draft) shieldScreen();
  if (isOnKeypad()) closeKeypad(game);
  return null;
}

function boardView(board: Board): View {
  const { game, outcome } = board;
  const ended = outcome.finished ? result(board) : undefined;
  const title = !outcome.finished && game.title;
  const note = (title || game.note) && h("p.note.box", title && h("strong", title), game.note);
  const top = ended?.content ?? [seats(board), tonight(board)];
  const main = h(
    "main",
    { id: "board-main", class: phone.isWaiting(game.id) && "unsent" },
    h("div.stack", top, note),
    toastArea(),
    rounds(board),
  );
  return {
    title: game.title || andList(game.players.map((player) => player.name)),
    class: `board ${ended ? "" : isTableView() ? "running around" : "running"}`,
    placesToast: true,
    content: [boardBar(board), main],
    notices: notices(board),
    dock: ended?.buttons,
  };
}

/** Another phone's rematch has taken this one's place. A hand that is being entered goes along. */
function followJoinedRematch(id: string): void {
  const theirs = phone.joinedFor(id);
  if (theirs) go(currentPath().replace(id, theirs), { replace: true });
}

const shownGames = new Set<string>();

/**
 * Call the result with each new board. It moves on to a rematch that starts while the board is
 * open. An earlier rematch is not followed, since whoever opens an old game wants to see it.
 */
function followRematch(id: string): (board: Board) => void {
  const openedAt = performance.now();
  shownGames.add(id);
  return ({ outcome, state }) => {
    const isFree = offers("rematch") && outcome.finished && !phone.isWaiting(id);
    const nextId = isFree ? phone.rematchOf(id) : null;
    const next = phone.game(nextId ?? "");
    if (currentPath().endsWith("#join")) {
      if (offers("phones") && !nextId) state.asking = "who";
      if (!nextId) go(`games/${id}`, { replace: true });
    }
    // An invitation is followed to any rematch, because the guest wants to join the running game.
    if (next && (state.asking === "who" || currentPath().endsWith("#join"))) {
      go(`games/${next.id}#join`, { replace: true });
    } else if (next && !shownGames.has(next.id)) {
      const age = phone.now() - Date.parse(next.started_at);
      if (age < performance.now() - openedAt) go(`games/${next.id}`);
    }
  };
}
