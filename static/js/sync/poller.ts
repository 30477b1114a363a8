// Keeps the phone in touch with its server: polls what is on the screen, and sends what waits.

import { type Confirmed, type Group, NO_GROUP } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { Outbox } from "./outbox.ts";
import { report, Server, type Surroundings, Unreachable } from "./server.ts";

const POLL_MS = 750;
const HOME_POLL_MS = 5000;
/** A board needs the list only for its tally, and in a club the list changes all the time. */
const BOARD_PULL_MS = 30_000;
const RETRY_MS = 1500;

type Recent = { id: string; revision: number };
type Home = Group & { running: Recent[]; recent: Recent[]; last_game: Confirmed | null };

export type PollerOptions = Surroundings & { oneGame?: boolean; isHidden?: () => boolean };

/** What the poller needs from the phone. */
type Owner = {
  take(game: Confirmed): void;
  changed(): void;
  /** Games that the phone should hold, whether or not they are on the screen. */
  wanted(): string[];
  /** Games that are polled beside the one on the screen. */
  followed(): string[];
  /** Asks for the changes to the list of games, without holding up anything else. */
  pull(): void;
  /** Games of which the list has shown that the phone's copy is not the server's. */
  outdated(): string[];
};

export class Poller {
  readonly server: Server;
  /** A game's id, or "home". */
  watched: string | null = null;
  /** Games that the server does not have. */
  readonly missing = new Set<string>();
  private callOff?: () => void;
  private polling?: Promise<void>;
  private sending?: Promise<void>;
  private hasGroup = false;
  private listed: string[] = [];
  private pulledAt = 0;
  private readonly store: Store;
  private readonly outbox: Outbox;
  private readonly options: PollerOptions;
  private readonly owner: Owner;

  constructor(api: string, store: Store, outbox: Outbox, options: PollerOptions, owner: Owner) {
    this.server = new Server(api, store, options, owner.changed);
    this.store = store;
    this.outbox = outbox;
    this.options = options;
    this.owner = owner;
  }

  /** Polls and sends once, now, and from then on for as long as there is a reason to. */
  sync(): Promise<void> {
    this.callOff?.();
    this.polling ??= this.pollAndSend().then((pause) => {
      this.polling = undefined;
      const isWatching = this.watched && !this.options.isHidden?.();
      if (isWatching || this.outbox.hasWork) {
        this.callOff = this.options.later(() => this.sync(), pause);
      }
    });
    return this.polling;
  }

  /** Without waiting for a poll, which may hang. */
  send(game: string): Promise<void> {
    const { connection } = this.server;
    // The first contact sets the clock. And a new game that was tried in vain cannot be called off.
    if (connection === "unknown" || (connection !== "live" && this.store.isUnsent(game))) {
      return this.sync();
    }
    if (!this.polling && !this.watched) this.sync();
    return this.flush();
  }

  private flush(): Promise<void> {
    this.sending ??= this.outbox
      .flush(this.server, () => this.isLinkDead())
      .catch(report)
      .then(() => {
        this.sending = undefined;
      });
    return this.sending;
  }

  /** Gives the pause until the next time. */
  private async pollAndSend(): Promise<number> {
    const { watched } = this;
    let pause = watched === "home" ? HOME_POLL_MS : POLL_MS;
    try {
      await this.poll();
      if (this.store.waiting().length) await this.flush();
      await this.fetchWanted();
      if (watched && !this.options.isHidden?.()) this.pullIfDue();
      if (this.outbox.hasWork) pause = RETRY_MS;
    } catch (failure) {
      report(failure);
      pause = RETRY_MS;
    }
    return watched === this.watched ? pause : 0;
  }

  private pullIfDue(): void {
    const now = this.store.localTime();
    const pause = this.watched === "home" ? HOME_POLL_MS : BOARD_PULL_MS;
    if (Math.abs(now - this.pulledAt) < pause) return;
    this.pulledAt = now;
    this.owner.pull();
  }

  private async fetchWanted(): Promise<void> {
    const { store } = this;
    const tried = new Set(this.missing);
    const isNeeded = (id: string) => !store.confirmed(id) && !store.isUnsent(id) && !tried.has(id);
    // Full storage may have kept a game's commands, but not the game.
    const next = () => [...this.owner.wanted(), ...store.gamesWaiting()].find(isNeeded);
    for (let id = next(); id; id = next()) {
      tried.add(id);
      await this.fetchGame(id);
    }
  }

  private async poll(): Promise<void> {
    const watched = this.options.isHidden?.() ? null : this.watched;
    if (!watched) await this.fetchWanted();
    const game = watched ?? this.store.gamesWaiting()[0];
    if (!game) return;
    if (game === "home" || this.store.isUnsent(game)) await this.fetchGroup(game === "home");
    else await this.pollGame(game);
    for (const id of this.owner.followed()) if (!this.store.isUnsent(id)) await this.pollGame(id);
    await this.fetchWanted();
    this.server.set("live");
    // A board needs the group's bonuses, and a phone that only ever opened boards needs its players.
    if (!watched || this.hasGroup) return;
    await (this.options.oneGame ? this.fetchBonuses() : this.fetchGroup(false));
  }

  /** They are all that a table's link knows of its group. */
  private async fetchBonuses(): Promise<void> {
    const { status, body } = await this.server.ask<Pick<Group, "bonuses">>(["GET", "bonuses"]);
    if (status !== 200) return;
    this.hasGroup = true;
    this.store.shelf.put("group", { ...NO_GROUP, bonuses: body.bonuses });
    this.owner.changed();
  }

  private async pollGame(id: string): Promise<void> {
    const { status, body } = await this.server.ask<number>(["GET", `games/${id}/revision`]);
    if (status !== 200) return this.fetchGame(id);
    const isOnItsWay = this.store.waiting(id).some((item) => item.sent);
    if (!isOnItsWay && body > (this.store.confirmed(id)?.revision ?? -1)) await this.fetchGame(id);
  }

  private async fetchGame(id: string): Promise<void> {
    const { status, body } = await this.server.ask<Confirmed>([
      "GET",
      `games/${id}?even_deleted=true`,
    ]);
    if (status === 200) {
      this.missing.delete(id);
      if (body.id !== id) throw new Unreachable("That is not the game.");
      return this.owner.take(body);
    }
    if (await this.isLinkDead()) throw new Unreachable(body.error);
    this.missing.add(id);
    this.owner.changed();
  }

  private async fetchGroup(withGames: boolean): Promise<void> {
    const { store, owner } = this;
    const { status, body } = await this.server.ask<Home>(["GET", "group"]);
    if (status !== 200) {
      this.server.set("gone");
      throw new Unreachable(body.error);
    }
    const { name, players, decks, bonuses, running, recent, last_game, last_awards } = body;
    this.hasGroup = true;
    store.shelf.put("group", { name, players, decks, bonuses, last_awards });
    if (last_game) owner.take(last_game);
    owner.changed();
    if (!withGames) return;
    this.server.set("live");
    const listed = [...running, ...recent];
    this.listed = listed.map(({ id }) => id);
    for (const { id, revision } of listed) {
      if (revision > (store.confirmed(id)?.revision ?? -1)) await this.fetchGame(id);
    }
    for (const id of owner.outdated()) if (!this.missing.has(id)) await this.pollGame(id);
  }

  /** The games that the phone must not forget just now. */
  get inUse(): string[] {
    return [...this.listed, ...this.owner.wanted()];
  }

  /** After a 404, which may also mean that the game is not there. */
  private async isLinkDead(): Promise<boolean> {
    const path = this.options.oneGame ? "bonuses" : "group";
    const isDead = (await this.server.ask(["GET", path])).status === 404;
    if (isDead) this.server.set("gone");
    return isDead;
  }
}
