// Which changes between rounds make sense. Screens offer what these checks let through.

import { _ } from "../lib/i18n.ts";
import { HIGHEST_TARGET } from "./ends.ts";
import { type Game, type Participant, type PlayerId, type Presence, teamOf } from "./game.ts";
import { methodOf } from "./methods.ts";
import { isBetween } from "./numbers.ts";
import { Conflict, Refusal, refusalOf } from "./refusal.ts";
import { lateStart } from "./replay.ts";
import { checkSeated, everyoneAt, MOST_PLAYERS, stillIn } from "./seating.ts";
import type { Snapshot } from "./snapshot.ts";

/** Why the table cannot change right now. */
export function obstacle({ game, outcome }: Snapshot): Conflict | null {
  if (outcome.finished) {
    return new Conflict(_("This game is finished. Play on to change its table."), "finished");
  }
  if (game.open_round) {
    return new Conflict(
      _("Hands are coming in for this round. Save or cancel it, then change the table."),
      "round_open",
    );
  }
  return null;
}

/** Whoever sits out or is knocked out keeps a chair: they may be back for the next round. */
export const hasRoom = (game: Game): boolean => stillIn(game).length < MOST_PLAYERS;

export function checkRoom(game: Game): void {
  if (!hasRoom(game)) {
    throw new Refusal(_("The table is full: at most 16 players can sit at it."), "players");
  }
}

export function checkPresence(snapshot: Snapshot, player: Participant, presence: Presence): void {
  if (player.presence === "left") {
    checkRoom(snapshot.game);
  } else if (presence !== "left" && player.id in snapshot.outcome.knockedOut) {
    throw new Refusal(_("%(name)s is knocked out.", { name: player.name }), "presence");
  } else if (presence !== "playing" && !(presence === "left" && canWaitForPlayers(snapshot.game))) {
    checkTableWithout(snapshot, player.id);
  }
}

/** Withdrawals can leave one player at a tournament's table, so Undo must be able to as well. */
export const canWaitForPlayers = (game: Game): boolean =>
  Boolean(game.tournament) && !game.knockout;

/** A tournament's final and tie-breaks do not. */
export const takesPlayers = (game: Game): boolean => game.tournament?.takes_players !== false;

export const isOutOfTournament = (game: Game, id: PlayerId): boolean =>
  Boolean(game.tournament?.out?.includes(id));

/** Without those who left before they had played a round. */
export const withoutNoShows = (game: Game): Participant[] =>
  game.players.filter(
    ({ id, presence }) =>
      presence !== "left" || game.rounds.some((round) => everyoneAt(round).includes(id)),
  );

export function checkTableWithout({ game, table }: Snapshot, player: PlayerId): void {
  checkSeated(
    game,
    table.seats.filter((each) => each !== player),
  );
}

export const possiblePresences = (snapshot: Snapshot, player: Participant): Presence[] =>
  (["playing", "resting", "left"] as const).filter(
    (each) => each !== player.presence && !refusalOf(() => checkPresence(snapshot, player, each)),
  );

/** The teams that can be joined, by number. Empty in a game without teams. */
export function teamsInPlay({ game, outcome }: Snapshot): Map<number, Participant[]> {
  const inPlay = stillIn(game, outcome.knockedOut);
  const numbers = inPlay.flatMap((each) => each.team ?? []).sort((a, b) => a - b);
  return new Map(numbers.map((team) => [team, inPlay.filter((each) => each.team === team)]));
}

export function offeredStart({ game, outcome }: Snapshot): number {
  const totals = stillIn(game, outcome.knockedOut).map((each) => outcome.totals[each.id] ?? 0);
  return methodOf(game).late_start === "worst" ? lateStart(game, totals) : 0;
}

/** Those who brought a starting total, or could have. */
export function latecomers({ game, table }: Snapshot): PlayerId[] {
  const first = everyoneAt(game.rounds[0] ?? table);
  const isAlone = (id: PlayerId) =>
    game.players.every((each) => each.id === id || each.team !== teamOf(game, id));
  return withoutNoShows(game)
    .filter(
      ({ id, start, start_follows }) =>
        start || start_follows || (!first.includes(id) && isAlone(id)),
    )
    .map((each) => each.id);
}

export const lowestStart = (game: Pick<Game, "method">): number =>
  methodOf(game).signed ? -HIGHEST_TARGET : 0;

export function checkStartRange(game: Game, start: number): void {
  if (!isBetween(start, lowestStart(game), HIGHEST_TARGET)) {
    const values = { lowest: lowestStart(game), limit: HIGHEST_TARGET };
    throw new Refusal(
      _("The starting total must be from %(lowest)s to %(limit)s.", values),
      "start",
    );
  }
}

export function checkStart(game: Game, start: number, scoredSince = 0): void {
  checkStartRange(game, start);
  const limit = (game.end.target ?? Infinity) - scoredSince;
  if (start < limit) return;
  throw new Refusal(
    game.knockout
      ? _("That would be a knockout at once. Start below %(limit)s.", { limit })
      : _("That would end the game at once. Start below %(limit)s.", { limit }),
    "start",
  );
}
