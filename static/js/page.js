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
