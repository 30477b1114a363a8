// Ending a game, and moving its end.

import { _ } from "../../lib/i18n.ts";
import type { CommandOf } from "../commands.ts";
import { checkEnd, countedFrom, minutesLeft, tieBreak } from "../ends.ts";
import { type Game, lastRoundId, roundsUpTo } from "../game.ts";
import { Refusal } from "../refusal.ts";
import { isTie, replay } from "../replay.ts";
import { snapshotOf } from "../snapshot.ts";

export function end(game: Game): void {
  if (!replay(game).finished) game.ended_by_hand = true;
}

/** The game stays finished if it has also reached a limit. */
export function reopen(game: Game): void {
  game.ended_by_hand = false;
}

/** Settles a tie. Asked again once there is none, it changes nothing. */
export function oneMoreRound(game: Game): void {
  const snapshot = snapshotOf(game);
  if (!isTie(game, snapshot.outcome)) return;
  const { ended_by_hand, tie_break: earlier } = game;
  game.tie_break = { ...game.end, after: lastRoundId(game), ended_by_hand, earlier };
  game.ended_by_hand = false;
  game.end = tieBreak(snapshot);
}

/** Back to the end that held before. Without such a round to come, it changes nothing. */
export function takeBackOneMoreRound(game: Game): void {
  if (!game.tie_break) return;
  const { after, ended_by_hand, earlier, ...limits } = game.tie_break;
  if (game.rounds.length > roundsUpTo(game, after)) {
    throw new Refusal(_("The extra round has been played. Delete it to go back to the tie."));
  }
  game.end = limits;
  game.ended_by_hand = ended_by_hand;
  game.tie_break = earlier;
}

/** Rematches ignore limits changed after round one. */
export function changeEnd(game: Game, { end: wanted, at, undoing }: CommandOf<"change-end">): void {
  const { target, rounds } = wanted;
  const { deadline } = game.end;
  const clockUntouched = wanted.minutes === minutesLeft(game.end, Date.parse(at));
  checkEnd(clockUntouched ? { target, rounds, minutes: null } : wanted, game.knockout);
  game.end = clockUntouched ? { target, rounds, deadline } : countedFrom(wanted, at);
  game.ended_by_hand = false;
  game.tie_break = null;
  if (!undoing) checkNotReached(game);
  if (game.rounds.length) return;
  game.agreed_end = {
    target,
    rounds,
    minutes: (clockUntouched ? game.agreed_end : wanted).minutes,
  };
}

function checkNotReached(game: Game): void {
  const { endings } = replay(game);
  if (endings.includes("target")) {
    throw new Refusal(_("That target has been reached already. Choose a higher one."), "target");
  }
  if (endings.includes("rounds")) {
    throw new Refusal(_("That many rounds have been played already. Choose more."), "rounds");
  }
  if (endings.includes("time")) {
    throw new Refusal(_("The time has run out. Add some minutes."), "minutes");
  }
}
