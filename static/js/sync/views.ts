// The group as it is shown: what is confirmed, with the waiting commands on top.

import type { Lineages } from "../archive/format.ts";
import { boxedDeck } from "../rules/boxed-decks.ts";
import type { Cards } from "../rules/deck.ts";
import type { Game, Player } from "../rules/game.ts";
import { cardsInPlay } from "../rules/house-rules.ts";
import { nameKey } from "../rules/names.ts";
import { type Group, type Listing, NO_GROUP } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { replayed } from "./queue.ts";

const newestFirst = (a: { started_at: string }, b: { started_at: string }): number =>
  Date.parse(b.started_at) - Date.parse(a.started_at);

export const differ = (a: unknown[], b: unknown[]): boolean =>
  a.length !== b.length || a.some((each, index) => each !== b[index]);

export type Views = ReturnType<typeof viewsOf>;

/** `isMissing` says whether the server has lost a game, as it does with an older backup. */
export function viewsOf(store: Store, isMissing: (id: string) => boolean | undefined) {
  const latest = new Map<string, { sources: unknown[]; game?: Game }>();
  let past: { edition?: number; players: Player[] } | undefined;

  /** The same object until the game changes. */
  function game(id: string): Game | undefined {
    const sources = [store.confirmed(id), store.clockOffset, store.notes(id), ...store.waiting(id)];
    const known = latest.get(id)?.sources;
    if (!known || differ(known, sources)) {
      latest.set(id, { sources, game: replayed(store, id) });
    }
    return latest.get(id)?.game;
  }

  /** Those at hand, newest first. */
  function games({ evenDeleted = false } = {}): Game[] {
    const ids = store.gameIds().filter((id) => !isMissing(id) || store.waiting(id).length);
    const shown = ids
      .flatMap((id) => game(id) ?? [])
      .filter(({ deleted }) => evenDeleted || !deleted);
    return shown.sort(newestFirst);
  }

  /** Without a tournament's tables, whose players and settings nobody chose on this phone. */
  const ownGames = (): Game[] => games().filter((each) => !each.tournament);

  /** Of the games that were put away. There can be thousands, so this is kept. */
  function earlierPlayers(): Player[] {
    const edition = store.shelf.edition("listing");
    if (!past || past.edition !== edition) {
      const seated = store.shelf.all<Listing>("listing:").flatMap((each) => each.players);
      past = { edition, players: [...new Map(seated.map((each) => [each.id, each])).values()] };
    }
    return past.players;
  }

  /** Also if it has been erased since. */
  const isDeleted = (id: string): boolean =>
    game(id)?.deleted ?? store.shelf.get(`deleted:${id}`) !== undefined;

  /** With the players who were made up on this phone. */
  function group(): Group {
    const stored = store.shelf.get<Group>("group") ?? NO_GROUP;
    const players = [...stored.players];
    const known = new Set(
      players.flatMap(({ id, name, former_ids = [] }) => [id, nameKey(name), ...former_ids]),
    );
    const lineages = store.shelf.get<Lineages>("lineages") ?? {};
    const seated = [...ownGames().flatMap((each) => each.players), ...earlierPlayers()];
    for (const { id, name, colour } of seated) {
      if (known.has(id)) continue;
      if (!known.has(nameKey(name)))
        players.push({ id, name, colour, retired: lineages[id]?.retired });
      known.add(id).add(nameKey(name));
    }
    return { ...stored, players };
  }

  /** For a new game. Undefined if the group has never had cards of its own for that deck. */
  function cardsOf(deck: string): Cards | undefined {
    const { decks, card_values, cards } = group();
    const [printed, values, changes] = [boxedDeck(deck), card_values?.[deck], cards?.[deck]];
    if (printed && (values || changes)) return cardsInPlay(printed.cards, values, changes);
    return decks.find(({ code }) => code === deck)?.cards;
  }

  /** The games that followed this one at its table, oldest first. */
  function rematches(id: string): string[] {
    const followed = new Set([id]);
    // A set visits what is added on the way, and each game only once.
    for (const each of followed) {
      const own = store
        .waiting()
        .find(
          ({ change }) =>
            change.type === "start" && change.rematch_of === each && !isDeleted(change.game),
        );
      const first = game(each)?.rematch;
      const next = first && !isDeleted(first) ? first : (own?.game ?? first);
      if (next) followed.add(next);
    }
    return [...followed].slice(1);
  }

  /** The newest of them that is not deleted. */
  function rematchOf(id: string): string | null {
    const running = rematches(id).filter((each) => !isDeleted(each));
    return running.pop() ?? null;
  }

  return { game, games, ownGames, group, cardsOf, rematches, rematchOf };
}
