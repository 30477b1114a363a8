// What still waits on this phone, and why.

import { isEntering } from "./entries.ts";
import type { Keeper } from "./keeper.ts";
import type { Outbox } from "./outbox.ts";
import type { Poller } from "./poller.ts";
import { roundOf } from "./queue.ts";
import type { Connection } from "./server.ts";

/** A command that arrives in this time is not worth a word. */
export const PATIENCE_MS = 1200;

export type Status = {
  /** "gone" is a link that has been replaced, or a group that was deleted. */
  connection: Connection;
  isDeleted: boolean;
  /** The server does not have the game that is watched. */
  missing: boolean;
  /** Why the server takes nothing, in its own words. */
  reason: string | null;
  /** New games, new rounds, and all other changes. */
  waiting: { games: number; rounds: number; changes: number };
  /** Something has waited long enough to be mentioned. */
  late: boolean;
  /** The games in which a conflict waits for an answer. */
  conflicts: string[];
  /** The storage is refused, full or nearly full, so what is entered may go with the page. */
  storageFails: boolean;
};

export function statusOf(
  keeper: Keeper,
  outbox: Outbox,
  poller: Poller | null,
  game?: string,
): Status {
  const { store } = keeper;
  const all = store.waiting(game).filter(({ change }) => change.type !== "set-phone");
  // What was taken back does not count.
  const undone = all.flatMap(({ id, undoes }) =>
    all.some((each) => each.id === undoes) ? [id, undoes] : [],
  );
  const items = all.filter(({ id }) => !undone.includes(id));
  const entered = new Set(items.flatMap(({ change }) => (isEntering(change) ? change.round : [])));
  const rounds = new Set(entered);
  let [games, changes] = [0, 0];
  for (const { change } of items) {
    const round = roundOf(change) ?? "";
    if (change.type === "start") games += 1;
    else if (!entered.has(round)) changes += 1;
    else if (change.type === "delete-round" || change.type === "cancel-round") rounds.delete(round);
  }
  const isLate = ({ time, addedAt = time, cutOff }: (typeof items)[number]) =>
    cutOff || Math.abs(store.localTime() - addedAt) > PATIENCE_MS;
  const ids = new Set(all.map((item) => item.game));
  return {
    connection: poller?.server.connection ?? "live",
    isDeleted: Boolean(poller?.server.isDeleted),
    missing: Boolean(poller?.missing.has(poller.watched ?? "")),
    reason: (items.length && poller?.server.reason) || null,
    waiting: { games, rounds: rounds.size, changes },
    late: games + rounds.size + changes > 0 && items.some(isLate),
    conflicts: [...ids].filter((id) => outbox.step(id)?.conflict),
    storageFails: keeper.fails,
  };
}
