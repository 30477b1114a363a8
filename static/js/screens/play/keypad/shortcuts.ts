// A keyboard presses the keypad's keys.

import { cardIn } from "../../../rules/deck.ts";
import { redraw } from "../../shell/elements.ts";
import { erase, typeKey } from "./actions.ts";
import { canSave, questionFor } from "./questions.ts";
import type { Sheet } from "./sheet.ts";
import { tap, tapCard } from "./taps.ts";
import { advance, goBackFrom } from "./view.ts";

const CARDS: Record<string, string> = {
  s: "skip",
  r: "reverse",
  d: "draw-two",
  w: "wild",
  f: "wild-draw-four",
};

export function pressKey(sheet: Sheet, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  // Enter on a button that was reached with Tab presses that button.
  const keepsKey = key === "Enter" ? "button:focus-visible, input, select" : "input, select";
  if (ctrlKey || metaKey || altKey || (event.target as Element).matches(keepsKey)) return;
  const action = actionOf(sheet, key);
  if (!action) return;
  event.preventDefault();
  document.getElementById("entry")?.focus({ preventScroll: true });
  action();
  redraw();
}

function actionOf(sheet: Sheet, key: string): (() => void) | null {
  const asked = questionFor(sheet);
  const code = CARDS[key] ?? (/^\d$/.test(key) ? key : "");
  if (key === "Escape") return () => goBackFrom(sheet);
  if (key === "Enter") return canSave(sheet, asked) ? () => advance(sheet) : null;
  if (asked) return null;
  if (key === "Backspace") return tap(sheet, () => erase(sheet));
  if (!sheet.draft.way.points) {
    return cardIn(sheet.side, code) ? tapCard(sheet, code) : null;
  }
  return /^[\d+*x×]$/.test(key) ? tap(sheet, () => typeKey(sheet, key.replace(/[*x]/, "×"))) : null;
}
