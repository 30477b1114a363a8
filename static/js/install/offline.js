// Asks the service worker to keep this page, and finishes a page that came from its store.
import { byId, element } from "../lib/dom.js";
import { _ } from "../lib/language.js";

const { worker, pages } = JSON.parse(byId("offline").textContent);

/** `changes` holds the parts that the board fetched last, if any are newer than its copy. */
function finishCopy(changes) {
  for (const part of [...changes.content.children]) byId(part.id)?.replaceWith(part);
  changes.remove();
  // A board finds out for itself whether it is out of date.
  if (byId("board-main")) return;
  const sentence = _("No connection. This page may be out of date.");
  document
    .querySelector("main")
    .prepend(element("p", { class: "box error", role: "status" }, sentence));
}

async function askToKeep() {
  const { active } = await navigator.serviceWorker.ready;
  active.postMessage({ pages, language: document.documentElement.lang });
}

if (byId("stored-changes")) finishCopy(byId("stored-changes"));

if (navigator.serviceWorker) {
  navigator.serviceWorker.addEventListener("controllerchange", askToKeep);
  navigator.serviceWorker
    .register(worker)
    .then(askToKeep)
    .catch((reason) => console.warn("Not kept for offline use", reason));
}
