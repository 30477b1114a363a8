// The one list of games: the server's, or what a phone with no server has put away, with the games
// at hand laid on top wherever the phone knows them better.

import type { GameList, Member } from "../review/list.ts";
import { nightOf, REACH_MS } from "../review/nights.ts";
import { oldestFirst, type Summary } from "../review/summary.ts";
import type { Game } from "../rules/game.ts";
import { nameKey } from "../rules/names.ts";
import { withIds } from "../store/ids.ts";
import type { Listing } from "../store/records.ts";
import { hasTonightAtHand, listingOf, TONIGHT_MS } from "../store/room.ts";
import type { Store } from "../store/store.ts";
import type { Feed } from "./feed.ts";
import { differ, type Views } from "./views.ts";

const HOUR_MS = 3_600_000;

export function listsOf(store: Store, views: Views, feed: Feed | null, hasServer: boolean) {
  const { shelf } = store;
  const shown = new Map<boolean, { sources: unknown[]; list: GameList }>();

  function isAhead({ id }: Game): boolean {
    const confirmed = store.confirmed(id);
    return !feed || !confirmed || feed.isBehind(confirmed) || store.waiting(id).length > 0;
  }

  function build(ahead: Game[], complete: boolean, since?: number): GameList {
    const { players: members, seasons = [] } = feed?.head ?? views.group();
    const { players, withTodaysIds } = rosterOf(members);
    const putAway = since ? [] : shelf.all<Listing>("listing:");
    const under = feed?.summaries(since) ?? putAway.map(withTodaysIds);
    const games = new Map(under.map((game) => [game.id, game]));
    for (const game of ahead) {
      const isTable = Boolean(game.tournament ?? games.get(game.id)?.isTable);
      if (game.deleted) games.delete(game.id);
      else games.set(game.id, withTodaysIds({ ...listingOf(game), isTable }));
    }
    const newestFirst = [...games.values()].sort((a, b) => oldestFirst(b, a));
    return { complete, games: newestFirst, players, seasons };
  }

  /** The same object until it changes. With `since`, it may lack games that began before that. */
  function listSince(since?: number): GameList {
    feed?.want();
    if (!hasServer && !since) shelf.loadQuietly("listing:");
    const ahead = views.games({ evenDeleted: true }).filter(isAhead);
    const isHeld = since ? hasTonightAtHand(store) : shelf.holds("listing:");
    const complete = feed?.head.complete ?? (!hasServer && isHeld);
    const own = ["group", "lineages", "listing"].map((kind) => shelf.edition(kind));
    const sources = [since, complete, ...(feed ? [feed.head] : own), ...ahead];
    let known = shown.get(!since);
    if (!known || differ(known.sources, sources)) {
      known = { sources, list: build(ahead, complete, since) };
      shown.set(!since, known);
    }
    return known.list;
  }

  /** Enough of the list for that game's night, so that a board does no work for all the years. */
  function listAround(id: string): GameList {
    const since = Math.ceil((store.localTime() - TONIGHT_MS) / HOUR_MS) * HOUR_MS;
    const recent = listSince(since);
    const [first] = nightOf(recent, id) ?? [];
    return recent.complete && first && first.start - REACH_MS > since ? recent : listSince();
  }

  return { list: () => listSince(), listAround };
}

/** A game's player may have been merged since, or made up under a name that the group knows. */
function rosterOf(members: readonly Member[]) {
  const players = new Map(members.map((each) => [each.id, each]));
  const known = new Map(
    members.flatMap(({ id, name, former_ids = [] }) =>
      [nameKey(name), ...former_ids].map((key) => [key, id]),
    ),
  );

  /** Whoever is new to the group is added to `players`. */
  function withTodaysIds(listing: Listing): Summary {
    const renamed: [string, string][] = [];
    for (const player of listing.players.filter(({ id }) => !players.has(id))) {
      const today = known.get(player.id) ?? known.get(nameKey(player.name));
      if (today) {
        renamed.push([player.id, today]);
      } else {
        players.set(player.id, player);
        known.set(nameKey(player.name), player.id);
      }
    }
    return withIds(listing, renamed);
  }

  return { players, withTodaysIds };
}
