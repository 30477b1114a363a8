// The game as the server last gave it, and the one signal that something has changed.
import { request } from "../lib/poll.js";
import { attempt } from "../lib/storage.js";

const listeners = [];
const partsOf = (root) =>
  [...root.querySelectorAll("[data-part]")].map((part) => part.cloneNode(true));
let announcing = false;
let refreshing = Promise.resolve();

const parsed = (html) => new DOMParser().parseFromString(html ?? "", "text/html");
const gameIn = (root) => JSON.parse(root.getElementById("game")?.textContent ?? "null");

export const state = {
  game: gameIn(document),
  parts: partsOf(document),
  connection: "live",
  clockOffset: 0,
  changes: 0,
};

export const onChange = (listener) => listeners.push(listener);

/** Listeners hear of it once, after the code that is running has made all of its changes. */
export function changed() {
  state.changes += 1;
  if (announcing) return;
  announcing = true;
  queueMicrotask(() => {
    announcing = false;
    for (const listener of listeners) listener();
  });
}

export const playerWith = (id) => state.game.players.find((player) => player.id === id);
export const nameOf = (id) => playerWith(id)?.name ?? "?";
export const rematchUrl = ({ url, id, rematch } = state.game) =>
  rematch && url.replace(id, rematch);

const adopt = (root) => Object.assign(state, { game: gameIn(root), parts: partsOf(root) });

// Back may bring the page as it was first loaded, many rounds ago. The tab keeps the last parts.
const TAB_KEY = "scorekeeper:parts";
const kept = parsed(attempt(() => sessionStorage.getItem(TAB_KEY)));
const { url, release, revision } = gameIn(kept) ?? {};
if (url === state.game.url && release === state.game.release && revision > state.game.revision)
  adopt(kept);

async function fetchParts() {
  const response = await request(`${state.game.url}/parts`);
  if (!response.ok) throw response;
  const html = await response.text();
  // A hotspot's sign-in page is a 200 too.
  if (!html.includes('id="game"')) throw new Error("That is not the board.");
  adopt(parsed(html));
  attempt(() => sessionStorage.setItem(TAB_KEY, html));
}

/** One after another, so that an old answer never replaces a newer one. */
export function refresh(revision) {
  // A save and a poll may both ask for the same revision.
  const unlessHere = () => revision === state.game.revision || fetchParts();
  refreshing = refreshing.then(unlessHere, unlessHere);
  return refreshing;
}

export function callApi(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(`${state.game.api}/${path}`, { method, headers, body: JSON.stringify(body) });
}
