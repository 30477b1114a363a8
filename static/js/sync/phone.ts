// A group as one phone knows it. Screens read from here and give their commands here.

import type { Library, Revision } from "../archive/format.ts";
import type { Plan } from "../rules/commands/starting.ts";
import { findOrAddPlayers } from "../rules/commands/starting.ts";
import type { Game, Player, PlayerId, Round } from "../rules/game.ts";
import { type Drafts, draftsOf, type Found } from "../store/drafts.ts";
import { newId } from "../store/ids.ts";
import type { Change, Confirmed, Group, Seen } from "../store/records.ts";
import { bringToHand, putAwayGroupGames, putAwayOldGames } from "../store/room.ts";
import { type Aside, asideIn } from "./aside.ts";
import { type Conflict, conflictOf } from "./conflicts.ts";
import { archiveOf, type Kept, keepChange, libraryOf, storedGames } from "./copies.ts";
import { type Desk, dispatch, type Undo } from "./dispatch.ts";
import { overtaken } from "./entries.ts";
import { Feed } from "./feed.ts";
import { identityOf } from "./identity.ts";
import { Keeper, type KeeperOptions } from "./keeper.ts";
import { listsOf } from "./list.ts";
import { Outbox } from "./outbox.ts";
import { Poller, type PollerOptions } from "./poller.ts";
import { itemsOf, roundOf } from "./queue.ts";
import { type OldStorage, Released } from "./released.ts";
import { rematchesOf } from "./rematches.ts";
import { seasonsOnPhone, seasonsOnServer } from "./seasons.ts";
import { PATIENCE_MS, type Status, statusOf } from "./status.ts";
import { seenIn } from "./versions.ts";
import { viewsOf } from "./views.ts";

export type { Change, Group, Seen, Version, Why } from "../store/records.ts";
export type { Aside } from "./aside.ts";
export type { Choice, Conflict, Shown } from "./conflicts.ts";
export type { Undo } from "./dispatch.ts";
export type { Status } from "./status.ts";
export type { ChoiceKind } from "./ways.ts";

export type Options = PollerOptions &
  KeeperOptions & {
    /** What the stored data is filed under: the group's id, which outlasts a replaced link. */
    key: string;
    /** The API's address, with its last slash. Null where there is no server. */
    api: string | null;
    /** A function, because a browser that blocks localStorage throws on naming it. */
    oldStorage: OldStorage;
    /** Tells this tab's drafts from those of the others. */
    tab: string;
    /** Call back when the page is shown again or the network returns; when another tab has written. */
    onWake?: (action: () => void) => void;
    onOtherTab?: (action: () => void) => void;
  };

export type Phone = ReturnType<typeof openPhone>;

export function openPhone(options: Options) {
  const keeper: Keeper = new Keeper(options, { changed, makeRoom, wrote: () => released.clear() });
  const { store } = keeper;
  const { shelf } = store;
  const listeners = new Set<() => void>();
  const views = viewsOf(store, (id) => poller?.missing.has(id));
  const { game, games, group, cardsOf, rematches, rematchOf } = views;
  const feed =
    options.api === null || options.oneGame ? null : new Feed(options.api, store, options, changed);
  const outbox = new Outbox(store, changed);
  const poller: Poller | null =
    options.api === null
      ? null
      : new Poller(options.api, store, outbox, options, {
          take,
          changed,
          wanted,
          followed: () => own.unsettled(),
          pull: () => feed?.pull(),
          outdated: () => Object.keys(feed?.head.outdated ?? {}),
        });
  const { list, listAround } = listsOf(store, views, feed, poller !== null);
  const released = new Released(store, options.oldStorage, options.key, poller && outbox);
  const desk: Desk = {
    store,
    outbox,
    game,
    send,
    isCutOff: () => poller?.server.connection === "lost",
  };
  const { me, become, claimSeat } = identityOf(desk, (id) => poller?.watched === id);
  const own = rematchesOf(desk, rematches);
  let isAnnouncing = false;
  let watched = "";

  /** Listeners hear of it once, after the running code has made all of its changes. */
  function changed(): void {
    if (isAnnouncing) return;
    isAnnouncing = true;
    queueMicrotask(() => {
      isAnnouncing = false;
      for (const listener of listeners) listener();
    });
  }

  function send(id: string): void {
    if (poller) {
      poller.send(id);
      // The status calls a command late after a moment, even if nothing else happens.
      options.later(changed, PATIENCE_MS + 50);
    } else shelf.change(() => outbox.settleHere(id));
    makeRoom();
    changed();
  }

  function makeRoom(): void {
    if (keeper.fails) feed?.erase();
    if (poller) putAwayGroupGames(store, [watched, ...poller.inUse], keeper.fails);
    else putAwayOldGames(store, [watched], keeper.fails);
  }

  /** A game from the server. A higher revision wins. */
  function take(given: Confirmed): void {
    shelf.change(() => {
      outbox.take(given);
      const confirmed = store.confirmed(given.id);
      if (poller && confirmed) released.takeFirstFormat(confirmed);
    });
    if (!poller) return;
    makeRoom();
    claimSeat(given.id);
    own.settle();
  }

  function wanted(): string[] {
    if (options.oneGame) return [];
    return [
      ...[poller?.watched ?? "", ...own.unsettled()].flatMap(rematches),
      ...released.wanted(),
    ];
  }

  function act(id: string, action: () => void): void {
    shelf.change(action);
    send(id);
  }

  function conflict(id: string): Conflict | null {
    const step = outbox.step(id);
    if (!step?.conflict) return null;
    const first = store.item(step.item.id);
    const rematch = rematchOf(id);
    // A second tap, or another tab, may have answered already.
    const once = (action: () => void) =>
      act(id, () => store.item(step.item.id) === first && action());
    return conflictOf(store, step, rematch ? game(rematch) : undefined, once);
  }

  const isWaiting = (id: string, round?: string): boolean =>
    itemsOf(store, id).some(({ change }) =>
      round ? roundOf(change) === round : change.type !== "set-phone",
    );

  /** Takes in what other tabs have written, also those that run an earlier release. */
  async function refresh(): Promise<void> {
    await shelf.sync();
    await released.look().catch(console.error);
    // An old tab may have left a command of the pocket edition unapplied.
    if (!poller) for (const id of store.gamesWaiting()) shelf.change(() => outbox.settleHere(id));
    changed();
  }

  async function sync(): Promise<void> {
    await poller?.sync();
    await feed?.pull();
  }

  const ready = refresh();
  ready.then(() => (poller ? poller.sync() : makeRoom()));
  options.onOtherTab?.(() => options.isHidden?.() || refresh());
  options.onWake?.(() => refresh().then(sync));

  return {
    /** Until then the phone seems empty. */
    ready,
    game,
    games: views.ownGames,
    /** The group's games in brief. Asking for it the first time starts reading and fetching it. */
    list,
    listAround,
    group,
    cardsOf,
    take,
    me,
    rematchOf,
    joinedFor: own.joinedFor,

    /** The id of the table's next game. It is started, with the group's cards, unless one is running. */
    rematch(id: string): string {
      const last = game(id) as Game;
      const next = own.rematch(last, cardsOf(last.deck) ?? last.cards);
      own.settle();
      return next;
    },

    conflict,

    seasons: poller ? seasonsOnServer(poller.server, sync) : seasonsOnPhone(shelf, changed),

    /** What a page of the server says of the group. What it leaves out stays as it is. */
    takeGroup: (given: Group): void =>
      shelf.change(() => shelf.put("group", { ...shelf.get<Group>("group"), ...given })),

    become(id: string, player: PlayerId | null): void {
      become(id, player);
      changed();
    },

    /** Keeping a draft tells no listener, so a tap on a card costs one drawing. */
    drafts: <T extends Found>(id: string): Drafts<T> =>
      draftsOf(store, id, options.tab, () => game(id)),

    /** Gives true once all that was changed so far is durable, or false if the storage refuses. */
    stored: (): Promise<boolean> => shelf.sync(),

    /** With no server, the players of `group` are whole only after this. */
    loadListings: (): Promise<void> => shelf.load("listing:"),

    /** Something that a screen has asked for is still being read. */
    isLoading: (): boolean => shelf.isLoading && !shelf.fails,

    /** Calls `listener` after any change. Returns what stops that. */
    subscribe(listener: () => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    /**
     * What is on the screen, and so is kept up to date: "home", "list", a game's id, or nothing.
     * A game that the phone lacks is fetched and kept. `game` gives it once it is there.
     */
    watch(shown: string | null): void {
      watched = shown ?? "";
      if (shown === "home") shelf.load("listing:").then(() => keeper.checkRoom());
      else if (shown && shown !== "list" && !shelf.get(`game:${shown}`)) {
        shelf.load(`past:${shown}`).then(() => poller && bringToHand(store, shown));
      }
      if (!poller) return;
      poller.watched = shown === "list" ? "home" : shown;
      if (shown) claimSeat(shown);
      poller.sync();
      if (shown) feed?.pull();
    },

    /** Polls, sends, and asks what has changed in the list, once. It happens by itself too. */
    sync,

    status: (id?: string): Status => statusOf(keeper, outbox, poller, id),

    /** Whether the server lacks something of this game, or of one of its rounds. */
    isWaiting,

    unsent: (): Game[] => games().filter(({ id }) => isWaiting(id)),

    /** The text of a file with these games. */
    archiveOf: (games: readonly Game[]): string =>
      archiveOf(store, games, poller ? { group: options.key } : { settings: group() }),

    /** Without the settings, for a friend. */
    archiveOfOne: (one: Game): string => archiveOf(store, [one], {}),

    /** Reads the games that were put away, which `allGames` and `library` need. */
    loadGames: (): Promise<void> => shelf.load("past:", "listing:"),

    allGames: (): Game[] => storedGames(store).filter(({ deleted }) => !deleted),
    holdsAllGames: (): boolean => shelf.holds("past:"),

    /** What a copy and Settings work on, and how they store their change. */
    library: (): Library => libraryOf(store),
    keepChange: (change: Revision): Kept => keepChange(store, change, { makeRoom, changed }),

    /** Milliseconds, by the server's clock. */
    now: (): number => options.localTime() + store.clockOffset,

    /** A setting, such as "way": how the keypad was last used. */
    preference: <T>(name: string): T | undefined => shelf.get(`preference:${name}`),
    prefer: (name: string, value: unknown): void => shelf.put(`preference:${name}`, value),

    /** The group's player of each name, or one that is made up here. */
    playersNamed: (names: string[]): Player[] =>
      findOrAddPlayers(names, group().players, newId).map(({ id, name, colour }) => ({
        id,
        name,
        colour,
      })),

    /** Starts a game or a rematch, and gives its id. Throws a Refusal for a plan that cannot be played. */
    start(plan: Plan & { rematch_of?: string | null }): string {
      const id = newId();
      dispatch(desk, id, { ...plan, type: "start", game: id });
      return id;
    },

    /**
     * Throws a Refusal if the game as shown refuses it. `seen` is what the player had before their
     * eyes when they began; by default, the game as it is shown.
     */
    dispatch: (id: string, change: Change, seen?: Seen): Undo => dispatch(desk, id, change, seen),

    /** For a draft to keep. With `earlier`, only the open round and the table are seen anew. */
    seen(id: string, earlier?: Seen): Seen {
      const seen = seenIn(game(id) as Game);
      return { ...seen, rounds: earlier?.rounds ?? seen.rounds };
    },

    /** The rounds that were saved since `seen`. */
    overtaken(id: string, seen: Seen): Round[] {
      const shown = game(id) as Game;
      return overtaken(shown, store.current(shown, seen), store.notes(id).standsFor);
    },

    /** They may be out of the game, and still in a round that waits or was set aside. */
    joiners: (id: string): Player[] =>
      Object.values(store.notes(id).joins ?? {}).map(({ player }) => player),

    /** Newest first. */
    aside: (id: string): Aside[] => asideIn(desk, id),
  };
}
