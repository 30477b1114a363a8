// The command that undoes another.

import { minutesLeft } from "../rules/ends.ts";
import { type Game, playerWithId, seatOrder } from "../rules/game.ts";
import { snapshotOf } from "../rules/snapshot.ts";
import { newId } from "../store/ids.ts";
import type { Change } from "../store/records.ts";
import { leftoversOf } from "./versions.ts";

const PAIRS = [
  ["end", "reopen"],
  ["one-more-round", "take-back-one-more-round"],
  ["delete", "restore"],
];

/** `before` and `after` are the game as it was shown around the change. */
export function oppositeOf(change: Change, before: Game, after: Game, now: number): Change | null {
  const { table } = snapshotOf(before);
  const player =
    "player" in change && typeof change.player === "string"
      ? playerWithId(before, change.player)
      : undefined;
  switch (change.type) {
    case "start":
      return { type: "delete" };
    case "save-round":
    case "share-hands": {
      const round = before.open_round?.id ?? change.round;
      const open = before.open_round;
      if (after.open_round?.id !== round) return { type: "delete-round", round };
      return open ? null : { type: "cancel-round", round };
    }
    case "correct-round": {
      const round = before.rounds.find(({ id }) => id === change.round);
      if (!round?.out) return null;
      return { ...change, entry: leftoversOf(round), dealer: change.dealer && round.dealer };
    }
    case "delete-round":
      return { type: "restore-round", round: change.round };
    case "restore-round":
      return { type: "delete-round", round: change.round };
    case "cancel-round":
      return (
        before.open_round && {
          type: "share-hands",
          round: newId(),
          entry: leftoversOf(before.open_round),
        }
      );
    case "set-phone":
      return { ...change, has_phone: !change.has_phone };
    case "set-presence":
      return player ? { ...change, presence: player.presence } : null;
    case "join":
      return { type: "withdraw", player: change.player.id };
    case "withdraw": {
      if (!player) return null;
      const { id, name, colour } = player;
      const hasPartner = after.players.some(
        (each) => each.team !== null && each.team === player.team,
      );
      const own = hasPartner
        ? { team: player.team }
        : { start: player.start_follows ? null : player.start };
      return {
        type: "join",
        player: { id, name, colour },
        seat: table.seats.indexOf(id) + 1 || null,
        ...own,
      };
    }
    case "change-start":
      return player
        ? { ...change, start: player.start_follows ? null : player.start, undoing: true }
        : null;
    case "move-seat": {
      const order = seatOrder(before);
      return { ...change, ahead_of: order[order.indexOf(change.player) + 1] ?? null };
    }
    case "change-seats":
      return { ...change, seats: table.seats };
    case "choose-dealer":
      return table.dealer ? { ...change, player: table.dealer } : null;
    case "change-end": {
      const { target, rounds } = before.end;
      const end = { target, rounds, minutes: minutesLeft(before.end, now) };
      return { ...change, end, undoing: true };
    }
    case "describe":
      return { ...change, title: before.title, note: before.note };
    default: {
      const type = PAIRS.find((pair) => pair.includes(change.type))?.find(
        (each) => each !== change.type,
      );
      return { type } as Change;
    }
  }
}
