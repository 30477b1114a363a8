// Requests to the server. Each one also tells how the connection is, and what time it is there.

import type { Request } from "../rules/commands/definition.ts";
import type { Store } from "../store/store.ts";

export type Connection = "unknown" | "live" | "lost" | "gone";

export type Surroundings = {
  fetch: (url: string, options: RequestInit) => Promise<Response>;
  /** Runs `action` after `ms`. Returns what calls it off. */
  later: (action: () => void, ms: number) => () => void;
};

/** `body` is what the server sent: the game, or an error. */
export type Answer<Body> = { status: number; body: Body & { error?: string; code?: string } };

/** The server has not judged a request, so it is worth trying again. */
export class Unreachable extends Error {}

/** The status says when the server is out of reach. Any other failure is a fault of the app. */
export function report(failure: unknown): void {
  if (!(failure instanceof Unreachable)) console.error(failure);
}

/** Any other status says nothing about the request itself. */
const VERDICTS = [200, 201, 400, 404, 409, 413, 422];
const OVERDUE_MS = 2500;
const TIMEOUT_MS = 8000;
/** The Date header has whole seconds. */
const CLOCK_TOLERANCE_MS = 2000;

export class Server {
  connection: Connection = "unknown";
  /** Why the server takes nothing just now, in its own words. */
  reason: string | null = null;
  /** Why the link is gone: not replaced, but its group deleted. */
  isDeleted = false;
  private readonly api: string;
  private readonly store: Store;
  private readonly around: Surroundings;
  private readonly changed: () => void;

  constructor(api: string, store: Store, around: Surroundings, changed: () => void) {
    this.api = api;
    this.store = store;
    this.around = around;
    this.changed = changed;
  }

  set(connection: Connection): void {
    if (connection === this.connection) return;
    this.connection = connection;
    this.changed();
  }

  /** Throws Unreachable unless the server has judged the request. */
  async ask<Body>(
    [method, path, body]: Request,
    headers: Record<string, string> = {},
  ): Promise<Answer<Body>> {
    const { fetch, later } = this.around;
    // Safari 15 has no AbortSignal.timeout.
    const limit = new AbortController();
    const overdue = () => this.connection !== "gone" && this.set("lost");
    const timers = [later(() => limit.abort(), TIMEOUT_MS), later(overdue, OVERDUE_MS)];
    const began = this.store.localTime();
    const query = path.endsWith("revision") ? "" : `${path.includes("?") ? "&" : "?"}by=id`;
    let answer: Answer<Body>;
    try {
      const response = await fetch(this.api + path + query, {
        method,
        headers: { ...headers, ...(body && { "Content-Type": "application/json" }) },
        body: JSON.stringify(body),
        cache: "no-store",
        signal: limit.signal,
      });
      // A hotspot's sign-in page is a 200 too, but no JSON.
      answer = { status: response.status, body: await response.json() };
      this.setClock(Date.parse(response.headers.get("Date") ?? ""), began);
    } catch (failure) {
      this.set("lost");
      throw new Unreachable(String(failure));
    } finally {
      for (const callOff of timers) callOff();
    }
    if (path === "group") this.isDeleted = answer.body.code === "group_deleted";
    const isTrouble = !VERDICTS.includes(answer.status);
    // A full disk still answers a poll, so only a write shows that the trouble is over.
    if (isTrouble || method !== "GET") this.reason = (isTrouble && answer.body.error) || null;
    if (!isTrouble) return answer;
    if (method === "GET") this.set("lost");
    this.changed();
    throw new Unreachable(answer.body.error);
  }

  private setClock(serverTime: number, began: number): void {
    const now = this.store.localTime();
    const offset = serverTime + 500 - now;
    const doubt = CLOCK_TOLERANCE_MS + Math.abs(now - began);
    if (Math.abs(offset - this.store.clockOffset) > doubt) {
      this.store.setClock(Math.abs(offset) > doubt ? offset : 0);
    }
  }
}
