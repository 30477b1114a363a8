// Joining a game that has begun, and taking that back.

import { _ } from "../../lib/i18n.ts";
import {
  canWaitForPlayers,
  checkRoom,
  checkStart,
  checkStartRange,
  checkTableWithout,
  lowestStart,
  offeredStart,
  teamsInPlay,
} from "../changes.ts";
import { findPlayer } from "../entries.ts";
import {
  allRounds,
  type Game,
  lastRoundId,
  nameOf,
  type Participant,
  type Player,
  type PlayerId,
  playerWithId,
  seatOrder,
} from "../game.ts";
import { methodOf } from "../methods.ts";
import { cleanName, nameKey } from "../names.ts";
import { isBetween } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import { everyoneAt, FEWEST_PLAYERS, seatAfter, stillIn } from "../seating.ts";
import { type Snapshot, snapshotOf } from "../snapshot.ts";
import type { Definitions } from "./definition.ts";
import { namesById, newParticipant } from "./starting.ts";
import { betweenRounds, seatAsIn, seatInOrder, type TableCommand } from "./table.ts";

/** By default alone, with the offered start, in the last seat. Seats count from 1. */
type Join = {
  type: "join";
  player: Player;
  team?: number | null;
  start?: number | null;
  seat?: number | null;
};

type Withdraw = { type: "withdraw"; player: PlayerId };

/** A `start` of null is the offered one. With `undoing`, it may end the game. */
type ChangeStart = {
  type: "change-start";
  player: PlayerId;
  start: number | null;
  undoing?: boolean;
};

export type JoinCommand = Join | Withdraw | ChangeStart;

export const joinCommands: Definitions<JoinCommand, JoinCommand | TableCommand> = {
  join: {
    kind: "table",
    apply: join,
    request: ({ player, team, start, seat }) => [
      "POST",
      "games/{game}/players",
      { player: player.id, new_players: namesById([player]), team, start, seat },
    ],
    opposite: ({ player }, before, after) =>
      after.players.length > before.players.length ? [{ type: "withdraw", player: player.id }] : [],
    wording: ({ player }) => _("%(name)s has joined", { name: player.name }),
    subject: (game, { player }) =>
      game.players.some(({ name }) => nameKey(name) === nameKey(player.name)),
  },

  withdraw: {
    kind: "table",
    apply: withdraw,
    request: ({ player }) => ["DELETE", `games/{game}/players/${player}`],
    opposite({ player }, before) {
      const gone = playerWithId(before, player);
      if (!gone) return [];
      const { presence } = gone;
      const again = joinAsIn(before, gone);
      return [again, seatAsIn(before, player), { type: "set-presence", player, presence }];
    },
    wording: ({ player }, game) => _("%(name)s was removed", { name: nameOf(game, player) }),
  },

  "change-start": {
    apply: changeStart,
    request: ({ player, start, undoing }) => [
      start === null ? "DELETE" : "PUT",
      `games/{game}/players/${player}/start`,
      start === null ? undefined : { start, undoing },
    ],
    opposite: (command, before) => [
      { ...command, start: typedStart(findPlayer(before, command.player)), undoing: true },
    ],
    wording: ({ player, start }, game) =>
      [nameOf(game, player), _("Starting total"), start ?? []].flat().join(" · "),
    subject(game, command) {
      const player = playerWithId(game, command.player);
      return player?.start_follows || player?.start;
    },
  },
};

const typedStart = ({ start, start_follows }: Participant): number | null =>
  start_follows ? null : start;

/** The command that seats a player again, with the seat, team and start that they have in `game`. */
export function joinAsIn(game: Game, player: Participant): Join {
  const { id, name, colour, team } = player;
  const hasPartner =
    team !== null && game.players.some((each) => each.id !== id && each.team === team);
  return {
    type: "join",
    player: { id, name, colour },
    seat: snapshotOf(game).table.seats.indexOf(id) + 1 || null,
    ...(hasPartner ? { team } : { start: typedStart(player) }),
  };
}

/** The same command again, before the joiner's first round, changes nothing. */
function join(game: Game, command: Join): void {
  const snapshot = betweenRounds(game);
  const name = cleanName(command.player.name, "player");
  const known =
    playerWithId(game, command.player.id) ??
    game.players.find((each) => nameKey(each.name) === nameKey(name));
  if (known) {
    // Two phones may each have seated this player while they were offline.
    const isMadeUp = !playerWithId(game, command.player.id);
    if (!isMadeUp || known.presence !== "playing") checkIsRepeat(game, known, command);
    if (isMadeUp) known.former_ids.push(command.player.id);
    return;
  }
  checkRoom(game);
  const joiner = newParticipant({ ...command.player, name }, command.team ?? null);
  if (joiner.team === null) bringOwnTotal(snapshot, joiner, command.start ?? null);
  else checkTeam(snapshot, joiner.team, command.start);
  const order = seatOrder(game);
  order.splice(indexInOrder(snapshot, command.seat ?? null), 0, joiner.id);
  game.players.push(joiner);
  seatInOrder(snapshot, order);
}

/** Removes someone who is in no round. */
function withdraw(game: Game, { player }: Withdraw): void {
  const going = playerWithId(game, player);
  if (!going) return;
  const snapshot = betweenRounds(game);
  if (isInARound(game, going.id)) {
    throw new Refusal(
      _("%(name)s is in a round already, and so can only leave.", { name: going.name }),
      "player",
    );
  }
  if (!(canWaitForPlayers(game) && game.players.length > FEWEST_PLAYERS))
    checkTableWithout(snapshot, going.id);
  if (game.dealer_in_turn === going.id) game.dealer_in_turn = seatAfter(game, going.id);
  game.players = game.players.filter((each) => each !== going);
  // Should they join again, their new total must not count in a start that was offered before.
  for (const { offer } of game.players) {
    if (offer) offer.among = offer.among.filter((each) => each !== going.id);
  }
  // A team's start is the sum of its members', and must outlast the one who brought it.
  const partner = game.players.find((each) => each.team !== null && each.team === going.team);
  if (!partner) return;
  if (!partner.start && !partner.offer) {
    partner.offer = going.offer;
    partner.start_follows = going.start_follows;
  }
  partner.start += going.start;
}

/** Corrects a starting total, also in a finished game. */
function changeStart(game: Game, { player, start, undoing }: ChangeStart): void {
  const { outcome } = snapshotOf(game);
  if (!outcome.finished) betweenRounds(game);
  const changed = findPlayer(game, player);
  if (start !== null) {
    // As with any correction, the end is judged afterwards.
    if (undoing || outcome.finished || changed.presence === "left") {
      checkStartRange(game, start);
    } else if (start > changed.start && changed.id in outcome.knockedOut) {
      throw new Refusal(_("%(name)s is knocked out.", { name: changed.name }), "start");
    } else if (!isBetween(start, lowestStart(game), changed.start)) {
      checkStart(game, start, (outcome.totals[changed.id] ?? 0) - changed.start);
    }
  }
  changed.start_follows = start === null && changed.offer !== null;
  changed.start = start ?? 0;
}

/** Deleted rounds too, as they can be restored. */
export const isInARound = (game: Game, player: PlayerId): boolean =>
  allRounds(game).some((each) => everyoneAt(each).includes(player));

function checkIsRepeat(game: Game, known: Participant, command: Join): void {
  const { id, name, team, start } = known;
  if (known.presence !== "playing") {
    throw new Refusal(
      _("%(name)s is in this game already, and can come back instead.", { name }),
      "player",
    );
  }
  if (
    isInARound(game, id) ||
    (command.team ?? team) !== team ||
    (command.start ?? start) !== start
  ) {
    throw new Refusal(_("%(name)s is in this game already.", { name }), "player");
  }
}

/** Among teams, someone who plays alone is a team of their own. */
function bringOwnTotal(snapshot: Snapshot, joiner: Participant, typed: number | null): void {
  const { game } = snapshot;
  joiner.start = typed ?? offeredStart(snapshot);
  // Those who break a tie in a knockout may be past the target.
  if (typed !== null || (game.knockout && joiner.start > 0)) checkStart(game, joiner.start);
  const lastTeam = Math.max(...game.players.map((each) => each.team ?? 0));
  joiner.team = lastTeam ? lastTeam + 1 : null;
  if (methodOf(game).late_start !== "worst") return;
  const among = stillIn(game).map((each) => each.id);
  joiner.offer = {
    after: lastRoundId(game),
    among,
    target: game.knockout ? game.end.target : null,
  };
  joiner.start_follows = typed === null;
}

function checkTeam(snapshot: Snapshot, number: number, start: Join["start"]): void {
  if (!teamsInPlay(snapshot).has(number)) {
    throw new Refusal(_("There is no team %(number)s in play.", { number }), "team");
  }
  if (start)
    throw new Refusal(_("Whoever joins a team shares its total, and brings none."), "start");
}

/** A seat counts among those who play; the order also holds those who are away. */
function indexInOrder({ game, table }: Snapshot, seat: number | null): number {
  const limit = table.seats.length + 1;
  if (!isBetween(seat ?? limit, 1, limit)) {
    throw new Refusal(_("The seat must be from 1 to %(limit)s.", { limit }), "seat");
  }
  const neighbour = table.seats[(seat ?? limit) - 1];
  return neighbour ? seatOrder(game).indexOf(neighbour) : game.players.length;
}
