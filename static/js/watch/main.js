// Keeps the watch page as new as the game, and says when it is not.
import { byId } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { poll, request } from "../lib/poll.js";
import { startClock } from "./clock.js";

const shown = () => byId("watch").dataset;

async function onRevision(response) {
  if ((await response.text()) === shown().revision) return;
  const answer = await request(location.pathname);
  // A deleted game is a 404 with a page of its own, and may come back.
  const fresh = new DOMParser()
    .parseFromString(await answer.text(), "text/html")
    .getElementById("watch");
  if (!fresh) throw answer;
  const { rematch, release } = fresh.dataset;
  if (rematch && rematch !== shown().rematch) location.assign(rematch);
  else if (release !== shown().release) return location.reload();
  byId("watch").replaceWith(fresh);
  startClock();
}

function onStatus(connection) {
  const sentences = {
    live: "",
    lost: _("No connection. This board may be out of date."),
    gone: _("This watch link no longer works. Ask the players for the new one."),
  };
  const line = byId("connection");
  if (line.textContent !== sentences[connection]) line.textContent = sentences[connection];
}

startClock();
poll(shown().poll, onRevision, onStatus);
