// Keeps the screen on while a game is running or being watched.
import { byId } from "../lib/dom.js";

const isWanted = () => !document.hidden && document.querySelector("#board-main .seats, #watch");
let lock = null;
let adjusting = Promise.resolve();

async function matchLockToPage() {
  const held = lock && !lock.released;
  if (isWanted() && !held) lock = await navigator.wakeLock.request("screen");
  else if (!isWanted() && held) await lock.release();
}

/** One after another, so that no second lock is taken while the first is being granted. */
function adjust() {
  adjusting = adjusting
    .then(matchLockToPage)
    .catch((reason) => console.info("Not kept awake", reason));
}

if (navigator.wakeLock) {
  new MutationObserver(adjust).observe(byId("page"), { childList: true });
  // The browser takes the lock from a hidden page, and Safari may grant it only after a tap.
  for (const type of ["visibilitychange", "pageshow", "click"]) addEventListener(type, adjust);
  adjust();
}
