// Back shows a page as it was, which may be many rounds ago. Without the server it stays so.
import { request } from "./poll.js";

// A reload would cancel where a tap leads, and take away an Undo.
let touched = false;
const isInUse = () => touched || document.querySelector("#toast form");

for (const type of ["pointerdown", "keydown", "click"]) {
  addEventListener(type, () => {
    touched = true;
  });
}

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted && performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  touched = false;
  request(location.href, { method: "HEAD" })
    .then(({ ok }) => ok && !isInUse() && location.reload())
    .catch((failure) => console.warn("Not brought up to date", failure));
});
