// Counts down from the seconds that the server gave, since a TV's own clock may be wrong.
import { byId } from "../lib/dom.js";
import { _ } from "../lib/language.js";

let ticking;

export function startClock() {
  clearInterval(ticking);
  const clock = byId("clock");
  if (!clock) return;
  const deadline = Date.now() + clock.dataset.seconds * 1000;
  const tick = () => {
    const seconds = Math.ceil((deadline - Date.now()) / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.textContent = seconds > 0 ? _("%(time)s left", { time }) : _("Time is up: last round");
  };
  tick();
  ticking = setInterval(tick, 1000);
}
