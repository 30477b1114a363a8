// Opens and closes the keypad by URL fragment, so that Back works and needs no network.
import { changed } from "../board/state.js";
import { clearToast } from "../board/toast.js";
import { byId } from "../lib/dom.js";
import { draft, showDraft, slotOf, storedDraft } from "./draft.js";

const OVER_BOARD = { overBoard: true };
let goingBack = false;
let returnFocusTo = "";

const addressOf = (draft) => (slotOf(draft) ? `#entry-${slotOf(draft)}` : "#entry");
const focusOnceDrawn = (id) => queueMicrotask(() => byId(id)?.focus({ preventScroll: true }));

export function openEntry(next) {
  if (draft()) history.replaceState(history.state, "", addressOf(next));
  else if (!goingBack) history.pushState(OVER_BOARD, "", addressOf(next));
  returnFocusTo = document.activeElement.id;
  clearToast();
  showDraft(next);
  changed();
  focusOnceDrawn("entry");
}

export function closeEntry() {
  if (!draft()) return;
  goingBack = Boolean(history.state?.overBoard);
  if (goingBack) history.back();
  else history.replaceState(null, "", location.pathname);
  showDraft(null);
}

/** After a reload, Back or Forward, the address says what to show. */
export function followAddress() {
  const reopenedMeanwhile = goingBack && draft();
  goingBack = false;
  if (reopenedMeanwhile) return history.pushState(OVER_BOARD, "", addressOf(draft()));
  const [isEntry, slot] = location.hash.match(/^#entry(?:-(.+))?$/) ?? [];
  showDraft(isEntry ? storedDraft(slot) : null);
  if (isEntry && !draft()) history.replaceState(null, "", location.pathname);
  changed();
  if (!draft()) focusOnceDrawn(returnFocusTo);
}
