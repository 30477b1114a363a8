// Ties the board together: taps, polling, and what is drawn after each change.
import "../entry/controls.js";
import "../entry/shortcuts.js";
import "../entry/touch.js";
import { closeEntry, followAddress } from "../entry/address.js";
import { draft } from "../entry/draft.js";
import { editRound } from "../entry/editing.js";
import { followGame } from "../entry/starting.js";
import { renderEntry } from "../entry/view.js";
import { byId } from "../lib/dom.js";
import { poll } from "../lib/poll.js";
import { shield, shieldScreen } from "../lib/shield.js";
import { conflictNotice } from "./conflict.js";
import { draftNotices } from "./drafts.js";
import { askWhoIAm, identityNotice, me, tellServerWhoIAm } from "./identity.js";
import { announceOthersRounds } from "./news.js";
import { renderNotices } from "./notice.js";
import { refused, send, waiting } from "./outbox.js";
import { provisional } from "./provisional.js";
import { renderBoard, renderClock } from "./render.js";
import { changed, onChange, refresh, rematchUrl, state } from "./state.js";
import { connectionNotice, mayLeave } from "./status.js";
import { offerOwnHand, openRoundNotice, tapPlayer } from "./together.js";

const atLoad = state.game;
let leaving = false;
// Unknown until the first poll. Whoever opens a game after its rematch wants to see that game.
let knownRematch;

onChange(() => {
  const view = provisional();
  const conflict = conflictNotice();
  const disputed = conflict && draft()?.shared && refused().item.body.number === draft().number;
  if (draft() && (!followGame(draft(), view) || disputed)) {
    closeEntry();
    shieldScreen();
  }
  renderBoard(view, me());
  const asked = conflict ?? identityNotice() ?? openRoundNotice(view);
  renderNotices([!conflict && connectionNotice(view), ...draftNotices(view), asked]);
  renderEntry();
  announceOthersRounds(view);
  if (!conflict && !document.hidden) offerOwnHand(view, draft() || byId("menu").open);
  if (!draft() && !waiting().length && !leaving) moveOn();
});

function moveOn() {
  const { rematch, release } = state.game;
  const follows = knownRematch !== undefined && rematch && rematch !== knownRematch;
  leaving = follows || release !== atLoad.release;
  if (follows) location.assign(rematchUrl());
  else if (leaving) location.reload();
}

byId("page").addEventListener("click", (event) => {
  const link = event.target.closest("#board-main a");
  const { player, round } = link?.closest("[data-player], [data-round]")?.dataset ?? {};
  if (!player && !round) {
    if (event.target.closest('a[href^="/"], form button') && !mayLeave()) event.preventDefault();
    return;
  }
  event.preventDefault();
  if (event.detail) shield(event);
  if (player) tapPlayer(player);
  else editRound(round);
});

function readAddress() {
  if (location.hash !== "#join") return followAddress();
  // An invitation is to the table, which may have moved on.
  if (rematchUrl() && state.game.finished && !waiting().length)
    return location.replace(`${rematchUrl()}#join`);
  history.replaceState(null, "", location.pathname);
  byId("menu").open = false;
  askWhoIAm();
}

async function onRevision(response) {
  const skew = Date.parse(response.headers.get("Date")) - Date.now();
  state.clockOffset = Math.abs(skew) > 2000 ? skew : 0;
  const revision = await response.json();
  if (revision !== state.game.revision) {
    await refresh(revision);
    send();
  }
  if (knownRematch === undefined) knownRematch = state.game.rematch;
  tellServerWhoIAm();
}

function onStatus(connection) {
  if (connection === state.connection && !waiting().length) return;
  state.connection = connection;
  changed();
}

addEventListener("popstate", readAddress);
addEventListener("storage", changed);
addEventListener("visibilitychange", changed);
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  knownRematch = undefined;
  leaving = false;
  byId("menu").open = false;
  send();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") byId("menu").open = false;
});
readAddress();
send();
poll(`${atLoad.api}/revision`, onRevision, onStatus);
if (atLoad.end.deadline) setInterval(renderClock, 1000);
