// What the pocket edition's settings have in common.

import type { Revision } from "../../../archive/format.ts";
import { currentPlace } from "../../shell/navigation.ts";
import { notStored, phone } from "../../shell/phone.ts";
import { toastLater } from "../../shell/toast.ts";

export const SETTINGS = "pocket/settings";

/** What follows the page's name in the address, such as the deck in "pocket/cards/classic". */
export const pathAfterPage = (): string[] => currentPlace().split("/").slice(2);

/** Stores the change, and then says `done` with Undo. */
export function keep(change: Revision, done: string): void {
  const { isStored, undo } = phone.keepChange(change);
  toastLater(
    isStored.then((is) => (is ? done : notStored())),
    undo,
  );
}
