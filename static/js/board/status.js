// Says when the board is out of date, or holds something that the server does not have yet.
import {
  contentOf,
  forgetDraft,
  hasCards,
  draft as openDraft,
  storeDraft,
  storedDrafts,
} from "../entry/draft.js";
import { open } from "../entry/opening.js";
import { _, ngettext } from "../lib/language.js";
import { isFailing } from "../lib/storage.js";
import { notice } from "./notice.js";
import { waiting } from "./outbox.js";
import { changed, state } from "./state.js";
import { toast } from "./toast.js";

// A save that arrives in this time is not worth a word.
const PATIENCE_MS = 1200;

export function connectionNotice() {
  const items = waiting();
  const late = items.length > 0 && Date.now() - items[0].at > PATIENCE_MS;
  if (state.connection === "live" && !late) return null;
  const count = new Set(items.map(({ id }) => id)).size;
  const gone = state.connection === "gone";
  const sentences = [
    gone && _("This game was deleted, or the group has a new link."),
    state.connection === "lost" && _("No connection. This board may be out of date."),
    count &&
      ngettext(
        "%(num)s round is waiting to be sent.",
        "%(num)s rounds are waiting to be sent.",
        count,
      ),
    count && isFailing() && _("This browser cannot store them, so keep this page open."),
  ];
  const reload = gone && [_("Reload"), () => location.reload()];
  return notice(sentences.filter(Boolean).join(" "), [reload], "warning");
}

export function draftNotices(view) {
  return storedDrafts().map((draft) => {
    const untouched = draft.refused || contentOf(draft) === draft.saved;
    if (untouched && !openDraft()) forgetDraft(draft);
    if (untouched || !(draft.saved || hasCards(draft)) || draft.id === view.open?.id) return null;
    const text = draft.saved
      ? _("Your correction of round %(number)s is not saved.", draft)
      : _("Round %(number)s is half entered.", draft);
    const choices = [
      [_("Discard"), () => discard(draft)],
      [_("Continue"), () => open(draft), "primary"],
    ];
    return notice(text, choices);
  });
}

function discard(draft) {
  forgetDraft(draft);
  changed();
  toast(_("Discarded"), () => {
    storeDraft(draft);
    changed();
  });
}
