// A table's link shows this in place of its board, once nothing more can be played through it.

import { _ } from "../../lib/i18n.ts";
import { boot } from "../shell/boot.ts";
import { h } from "../shell/elements.ts";
import { bar } from "../shell/parts.ts";
import { phone } from "../shell/phone.ts";
import type { Screen, View } from "../shell/router.ts";

/** The answers that send a round as it was entered. */
const SENDING = ["restore", "as-played", "both"];

export const untilStopped =
  (screen: Screen): Screen =>
  (visit) => {
    const view = screen(visit);
    return () => stopped(boot.group.id) ?? view();
  };

function stopped(id: string): View | null {
  const game = phone.game(id);
  const page = (...sentences: (string | false)[]): View => {
    const title = game?.title || _("Game");
    const text = sentences.map((each) => each && h("p", each));
    return { title, content: [bar(title), h("main", h("div.box.stack", { role: "alert" }, text))] };
  };
  if (phone.status().connection === "gone") {
    return page(
      _("This table’s link no longer works. Ask the host where you sit, and for the new card."),
      phone.isWaiting(id) &&
        _("What you entered is safe on this phone. To send it, scan the new card of this table."),
    );
  }
  if (game?.tournament?.table_closed) {
    // Nobody need be asked, since the host decides what becomes of a closed table's rounds.
    const way = phone.conflict(id)?.choices.find(({ kind }) => SENDING.includes(kind));
    if (way) queueMicrotask(way.choose);
    return page(
      _("The host has closed this table. Ask where you sit now."),
      game.rounds.length > 0 && !phone.isWaiting(id) && _("The host has this table’s rounds."),
    );
  }
  if (game?.deleted)
    return page(_("The host has deleted this table’s game, and can bring it back."));
  return null;
}
