// Says when the board is out of date, or holds something that the server does not have yet.
import { byId } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { isFailing } from "../lib/storage.js";
import { notice } from "./notice.js";
import { waiting } from "./outbox.js";
import { state } from "./state.js";
import { toast } from "./toast.js";

// A save that arrives in this time is not worth a word.
const PATIENCE_MS = 1200;

export function connectionNotice(view) {
  const items = waiting();
  const late = items.length > 0 && Date.now() - items[0].at > PATIENCE_MS;
  if (state.connection === "live" && !late) return null;
  const isUndone = (id) => view.deleted[id] && !state.game.rounds.some((each) => each.id === id);
  const count = new Set(items.map(({ id }) => id).filter((id) => !isUndone(id))).size;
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
    mayChangeResult(view) && _("The result follows once everything is sent."),
  ];
  const reload = gone && [_("Reload"), () => location.reload()];
  return notice(sentences.filter(Boolean).join(" "), [reload], "warning");
}

/** Without a service worker, the browser's error page would take the board's place. */
export function mayLeave() {
  if (state.connection !== "lost" || navigator.serviceWorker?.controller) return true;
  byId("menu").open = false;
  toast(_("That needs a connection."));
  return false;
}

function mayChangeResult({ differs, totals, rounds, table }) {
  const { end, finished, knockout } = state.game;
  const reached = knockout
    ? table.seats.length < 2
    : Math.max(...Object.values(totals)) >= (end.target ?? Infinity);
  return differs && (finished || reached || rounds.length >= (end.rounds ?? Infinity));
}
