// One quiet line on what has not reached the server, and why.

import { _, andList, ngettext } from "../../lib/i18n.ts";
import { offers } from "./boot.ts";
import { type Child, h } from "./elements.ts";
import { currentPath, href, pageUrl } from "./navigation.ts";
import { phone } from "./phone.ts";
import { roundsLabel } from "./words.ts";

export function statusLine(): Child {
  const { connection, isDeleted, reason, waiting, late, conflicts, storageFails } = phone.status();
  const counts = [
    waiting.games && ngettext("%(num)s game", "%(num)s games", waiting.games),
    waiting.rounds && roundsLabel(waiting.rounds),
    waiting.changes && ngettext("%(num)s change", "%(num)s changes", waiting.changes),
  ].filter((count) => count !== 0);
  const path = currentPath();
  // The first page has a warning of its own.
  const isUnsafe = storageFails && (path !== "" || !offers("home"));
  const elsewhere = conflicts.find((id) => path !== `games/${id}`);
  const waits = late && (connection !== "live" || reason || !conflicts.length);
  const relink = { href: pageUrl("open") };
  // It must be seen before a game begins, and need not crowd one that runs.
  const isAlarm = connection === "gone" && isDeleted && !path.startsWith("games/");
  const parts = [
    connection === "lost" && !reason && _("No connection."),
    connection === "lost" && !waits && _("You can keep playing."),
    connection === "gone" &&
      (isDeleted
        ? [
            h("strong", _("This group was deleted. The host can bring it back for 30 days.")),
            " ",
            isAlarm && _("New games stay on this phone only."),
          ]
        : [
            _("This link no longer works."),
            " ",
            offers("home") && h("a", relink, _("Paste a link")),
          ]),
    waits && _("Waiting to be sent: %(things)s.", { things: andList(counts) }),
    waits && reason,
    isUnsafe && _("This browser cannot store your games, so keep this page open."),
    isUnsafe && offers("home") && h("a", { href: href("") }, _("Save them as a file")),
    elsewhere && h("a", { href: href(`games/${elsewhere}`) }, _("A game needs your decision.")),
  ].filter(Boolean);
  return (
    parts.length > 0 &&
    h(
      "p.waiting-line",
      { class: isAlarm && "alarm" },
      parts.map((part) => [part, " "]),
    )
  );
}
