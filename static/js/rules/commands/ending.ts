// Ending a game, and moving its end.

import { _ } from "../../lib/i18n.ts";
import { checkEnd, countedFrom, minutesLeft, tieBreak } from "../ends.ts";
import { copyOf, type End, type Game, lastRoundId, roundsUpTo, type Time } from "../game.ts";
import { Refusal } from "../refusal.ts";
import { isTie, replay } from "../replay.ts";
import { checkTakesRounds } from "../results.ts";
import { snapshotOf } from "../snapshot.ts";
import type { Definitions } from "./definition.ts";
import { progressOf } from "./starting.ts";

/** It also plays on. Minutes count from `at`, and `undoing` allows a limit that has been reached. */
type ChangeEnd = { type: "change-end"; end: End; at: Time; undoing?: boolean };

type RestoreEnd = { type: "restore-end" } & Pick<
  Game,
  "end" | "agreed_end" | "ended_by_hand" | "tie_break"
>;

export type EndCommand =
  | { type: "end"; at: Time }
  // The game stays finished if it has also reached a limit.
  | { type: "reopen" }
  | ChangeEnd
  | RestoreEnd
  | { type: "one-more-round" }
  | { type: "take-back-one-more-round" };

export const endCommands: Definitions<EndCommand> = {
  end: {
    apply(game) {
      if (!replay(game).finished) game.ended_by_hand = true;
    },
    request: (_command, entered_at) => ["PUT", "games/{game}/ended", { entered_at }],
    opposite: () => [{ type: "reopen" }],
    wording: () => _("Game ended"),
    subject: progressOf,
  },

  reopen: {
    kind: "plays on",
    apply(game) {
      game.ended_by_hand = false;
    },
    request: () => ["DELETE", "games/{game}/ended"],
    // A game that has also reached a limit cannot be ended by hand again.
    opposite: (_command, before, after) =>
      replay(after).finished ? [endAsIn(before)] : [{ type: "end" }],
    wording: () => _("The game goes on"),
    subject: roundCount,
  },

  "change-end": {
    kind: "plays on",
    apply: changeEnd,
    request: ({ end, undoing }, entered_at) => [
      "PUT",
      "games/{game}/end",
      { ...end, entered_at, undoing },
    ],
    opposite: (_command, before) => [endAsIn(before)],
    wording: () => _("Play longer or shorter"),
    subject: limitsOf,
  },

  "restore-end": {
    apply(game, { end, agreed_end, ended_by_hand, tie_break }) {
      Object.assign(game, copyOf({ end, agreed_end, ended_by_hand, tie_break }));
    },
    request: (command) => ["PUT", "games/{game}/earlier-end", command],
    opposite: (_command, before) => [endAsIn(before)],
    wording: () => _("Play longer or shorter"),
    subject: limitsOf,
  },

  "one-more-round": {
    kind: "plays on",
    apply: oneMoreRound,
    request: () => ["PUT", "games/{game}/one-more-round"],
    opposite: () => [{ type: "take-back-one-more-round" }],
    wording: () => _("One more round"),
    subject: roundCount,
  },

  "take-back-one-more-round": {
    apply: takeBackOneMoreRound,
    request: () => ["DELETE", "games/{game}/one-more-round"],
    opposite: (_command, before, after) =>
      isTie(after, replay(after)) && !before.ended_by_hand
        ? [{ type: "one-more-round" }]
        : [endAsIn(before)],
    wording: () => _("No extra round"),
    subject: roundCount,
  },
};

function roundCount(game: Game): number {
  return game.rounds.length;
}

function limitsOf({ end }: Game): unknown {
  return [end.target, end.rounds, Boolean(end.deadline)];
}

function endAsIn({ end, agreed_end, ended_by_hand, tie_break }: Game): RestoreEnd {
  return { type: "restore-end", end, agreed_end, ended_by_hand, tie_break };
}

/** Settles a tie. Asked again once there is none, it changes nothing. */
function oneMoreRound(game: Game): void {
  checkTakesRounds(game);
  const snapshot = snapshotOf(game);
  if (!isTie(game, snapshot.outcome)) return;
  const { ended_by_hand, tie_break: earlier } = game;
  game.tie_break = { ...game.end, after: lastRoundId(game), ended_by_hand, earlier };
  game.ended_by_hand = false;
  game.end = tieBreak(snapshot);
}

/** Back to the end that held before. Without such a round to come, it changes nothing. */
function takeBackOneMoreRound(game: Game): void {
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
function changeEnd(game: Game, { end: wanted, at, undoing }: ChangeEnd): void {
  checkTakesRounds(game);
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
