// A keyboard presses the keypad's buttons.
import { byId } from "../lib/dom.js";
import { draft as openDraft } from "./draft.js";

const SHORTCUTS = { s: "skip", r: "reverse", d: "draw-two", w: "wild", f: "wild-draw-four" };
const KEYS = { Enter: "#entry-main", Backspace: "#entry-erase", Escape: '[data-do="close"]' };

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!openDraft() || event.ctrlKey || event.metaKey || event.altKey) return;
  // Enter on a button that was reached with Tab presses that button.
  if (key === "Enter" && target.matches("button:focus-visible")) return;
  const code = SHORTCUTS[key] ?? (/^\d$/.test(key) ? key : "none");
  const candidates = byId("entry").querySelectorAll(
    KEYS[key] ?? `[data-card="${code}"], [data-digit="${code}"]`,
  );
  const button = [...candidates].find((each) => each.offsetParent);
  if (!button) return;
  event.preventDefault();
  byId("entry").focus({ preventScroll: true });
  button.click();
});
