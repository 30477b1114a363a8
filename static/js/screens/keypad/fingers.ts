// A key counts as the finger lands, as on a phone's dialler, so the card shows before it lifts.
// A click would come later, and never when two thumbs overlap. A swipe takes the key back.
import { copyOf } from "../../rules/game.ts";
import { redraw } from "../shell/index.ts";
import type { Draft } from "./draft.ts";
import type { Sheet } from "./sheet.ts";
import { tap } from "./taps.ts";

const SLIP_PX = 16;

type Press = { touch: Touch; key: HTMLElement; before?: Partial<Draft> };

const keyOf = ({ target }: TouchEvent) => (target as Element).closest("button");

/** `shown` gives the sheet that is on the screen. */
export function followFingers(pad: HTMLElement, shown: () => Sheet): void {
  const down = new Map<number, Press>();
  /** In order, since no finger was down. */
  let presses: Press[] = [];

  function count(press: Press): void {
    const { hands, pile, problem = null, warning = null } = shown().draft;
    press.before = copyOf({ hands, pile, problem, warning });
    presses.push(press);
    press.key.click();
  }

  /** What other fingers have pressed since then is counted again. */
  function takeBack(press: Press): void {
    const [, ...later] = presses.splice(presses.indexOf(press));
    tap(shown(), Object.assign)(shown().draft, press.before);
    later.forEach(count);
    redraw();
  }

  function land(event: TouchEvent): void {
    if (!down.size) presses = [];
    const key = keyOf(event);
    for (const touch of event.changedTouches) {
      if (!key || touch.target !== event.target) continue;
      const press = { touch, key };
      down.set(touch.identifier, press);
      count(press);
    }
  }

  function moveOrLift(event: TouchEvent): void {
    const isOver = event.type !== "touchmove";
    // A touch that scrolled or zoomed the page, or that the system took, cannot be cancelled.
    const wasNoTap = isOver && (event.type === "touchcancel" || !event.cancelable);
    // Or the browser would click the key once more.
    if (isOver && !wasNoTap && keyOf(event)) event.preventDefault();
    for (const { identifier, screenX, screenY } of event.changedTouches) {
      const press = down.get(identifier);
      if (!press) continue;
      const slip = Math.hypot(screenX - press.touch.screenX, screenY - press.touch.screenY);
      const isWrong = wasNoTap || slip >= SLIP_PX;
      if (isOver || isWrong) down.delete(identifier);
      if (isWrong && pad.isConnected) takeBack(press);
    }
  }

  pad.addEventListener("touchstart", land, { passive: true });
  pad.addEventListener("touchmove", moveOrLift, { passive: true });
  pad.addEventListener("touchend", moveOrLift);
  pad.addEventListener("touchcancel", moveOrLift);
}
