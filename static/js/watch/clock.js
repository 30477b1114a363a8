// Counts down from the seconds that the server gave, since a TV's own clock may be wrong.
import { byId } from "../lib/dom.js";
import { timeLeft } from "../lib/time-left.js";

let ticking;

export function startClock() {
  clearInterval(ticking);
  const clock = byId("clock");
  if (!clock) return;
  const deadline = Date.now() + clock.dataset.seconds * 1000;
  const tick = () => clock.replaceChildren(timeLeft(deadline - Date.now()));
  tick();
  ticking = setInterval(tick, 1000);
}
