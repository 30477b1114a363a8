// Offers back what was left half entered on this phone.
import { openEntry } from "../entry/address.js";
import {
  contentOf,
  forgetDraft,
  hasCards,
  isSavedAlready,
  numberOf,
  storeDraft,
  storedDrafts,
} from "../entry/draft.js";
import { startRound } from "../entry/starting.js";
import { _ } from "../lib/language.js";
import { notice } from "./notice.js";
import { changed } from "./state.js";
import { toast } from "./toast.js";

// More would cover the board. The others follow as these are dealt with.
const MOST_SHOWN = 2;

export const draftNotices = (view) =>
  storedDrafts()
    .map((draft) => (draft.table ? correctionNotice(draft) : newRoundNotice(draft, view)))
    .filter(Boolean)
    .slice(-MOST_SHOWN);

function correctionNotice(draft) {
  if (draft.refused || contentOf(draft) === draft.saved) return null;
  const text = _("Your correction of round %(number)s is not saved.", draft);
  return offer(text, draft, () => openEntry(draft));
}

function newRoundNotice(draft, view) {
  const number = numberOf(draft, view);
  const isNext = number === view.number && !draft.aside;
  // The open round's own notice leads back to these cards.
  if (!hasCards(draft) || isSavedAlready(draft, view) || (isNext && view.open)) return null;
  const canStart = isNext && view.table.seats.includes(draft.out);
  const resume = () => (canStart ? startRound(draft.out) : openEntry(draft));
  return offer(_("Round %(number)s is half entered.", { number }), draft, resume);
}

const offer = (text, draft, resume) =>
  notice(text, [
    [_("Discard"), () => discard(draft)],
    [_("Continue"), resume, "primary"],
  ]);

function discard(draft) {
  forgetDraft(draft);
  changed();
  toast(_("Discarded"), () => {
    storeDraft(draft);
    changed();
  });
}
