// A key counts as the finger lifts. A click comes later, and never when two thumbs overlap.
import { byId } from "../lib/dom.js";

const SLIP_PX = 16;
const starts = new Map();

function press({ changedTouches }) {
  for (const touch of changedTouches) starts.set(touch.identifier, [touch.screenX, touch.screenY]);
}

function lift(event) {
  for (const touch of event.changedTouches) {
    const [x, y] = starts.get(touch.identifier) ?? [];
    const stayed = Math.hypot(touch.screenX - x, touch.screenY - y) < SLIP_PX;
    // A touch that scrolled or zoomed the page can no longer be cancelled.
    if (!stayed || !event.cancelable || touch.target !== event.target) continue;
    const key = touch.target.closest("button");
    if (key) event.preventDefault();
    key?.click();
  }
}

byId("pads").addEventListener("touchstart", press, { passive: true });
byId("pads").addEventListener("touchend", lift);
