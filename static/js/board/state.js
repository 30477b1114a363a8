// The game as the server last gave it, and the one signal that something has changed.
import { byId } from "../lib/dom.js";
import { request } from "../lib/poll.js";

const listeners = [];
const partsOf = (root) =>
  [...root.querySelectorAll("[data-part]")].map((part) => part.cloneNode(true));
let announcing = false;
let refreshing = Promise.resolve();

export const state = {
  game: JSON.parse(byId("game").textContent),
  parts: partsOf(document),
  connection: "live",
  clockOffset: 0,
};

export const onChange = (listener) => listeners.push(listener);

/** Listeners hear of it once, after the code that is running has made all of its changes. */
export function changed() {
  if (announcing) return;
  announcing = true;
  queueMicrotask(() => {
    announcing = false;
    for (const listener of listeners) listener();
  });
}

export const playerWith = (id) => state.game.players.find((player) => player.id === id);
export const nameOf = (id) => playerWith(id)?.name ?? "?";

async function fetchParts() {
  const response = await request(`${state.game.url}/parts`);
  if (!response.ok) throw response;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  state.game = JSON.parse(fresh.getElementById("game").textContent);
  state.parts = partsOf(fresh);
}

/** One after another, so that an old answer never replaces a newer one. */
export function refresh() {
  refreshing = refreshing.then(fetchParts, fetchParts);
  return refreshing;
}

export function callApi(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(`${state.game.api}/${path}`, { method, headers, body: JSON.stringify(body) });
}
