// What every page does.
import { localiseTimes } from "./lib/times.js";

const RESUBMIT_MS = 2000;
let submittedAt = -RESUBMIT_MS;

localiseTimes(document);

// A double tap sends a form once.
addEventListener("submit", (event) => {
  if (event.timeStamp - submittedAt < RESUBMIT_MS) event.preventDefault();
  else submittedAt = event.timeStamp;
});

addEventListener("pageshow", () => {
  submittedAt = -RESUBMIT_MS;
});

// A fold that opens low on the screen would show its fields only to someone who scrolls.
// One with a button stays put, so that the button cannot slide under a double tap.
addEventListener("click", ({ target }) => {
  const fold = target.closest(".fold:not(:has(button)) > summary")?.parentElement;
  if (fold && !fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
});
