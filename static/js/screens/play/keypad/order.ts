// The finishing order. Players are tapped as they go out, and a second tap takes one back.

import { _ } from "../../../lib/i18n.ts";
import { nameOf, type PlayerId } from "../../../rules/game.ts";
import { arePartners, isOrderComplete, roundPoints } from "../../../rules/scoring.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { guard, shield } from "../../shell/shield.ts";
import { colourOf, fittedName, signed } from "../../shell/words.ts";
import { ask, togglePlace } from "./actions.ts";
import { save } from "./saving.ts";
import type { Sheet } from "./sheet.ts";
import { sheetHere } from "./starting.ts";
import { tap } from "./taps.ts";

export function orderPanel(sheet: Sheet): Child {
  const { game, draft, table } = sheet;
  const { order = [] } = draft;
  const bonus = tap(sheet, () => ask(sheet, "bonus"));
  return [
    h(
      "ol.unseen",
      { "aria-live": "polite" },
      order.map((id) => h("li", h("bdi", nameOf(game, id)))),
    ),
    h("h2", heading(sheet)),
    h(
      "p.hint",
      order.length
        ? _("Tap a name again to take it back. Whoever is not tapped comes last.")
        : draft.nobody_out && _("Tap the players in order, such as by fewest cards, or just save."),
    ),
    h(
      "div.answers.finishers",
      table.seats.map((id) => finisher(sheet, id)),
    ),
    h("div.actions", h("button.link", { onclick: bonus }, _("Bonus or penalty"))),
  ];
}

function heading({ game, draft, table }: Sheet): string {
  const { order = [], nobody_out } = draft;
  if (order.length && isOrderComplete(game, table, order)) return _("Finishing order");
  if (nobody_out) return _("Who takes place %(number)s?", { number: order.length + 1 });
  return order.length ? _("Who went out next?") : _("Who won the round?");
}

/** The buttons keep their seats, so that none moves from under a finger. */
function finisher(sheet: Sheet, id: PlayerId): Tag {
  const { game, draft, table, round } = sheet;
  const place = (draft.order ?? []).findIndex((each) => arePartners(game, each, id)) + 1;
  const points = roundPoints(game, table, { ...round, adjustments: [] })[id] ?? 0;
  const name = nameOf(game, id);
  function onclick(event: MouseEvent): void {
    tap(sheet, () => togglePlace(sheet, id))();
    // A correction may have more to change, so only a new round saves itself.
    const isDone = !place && !draft.table && isOrderComplete(game, table, draft.order ?? []);
    (isDone && save(sheetHere(sheet.snapshot, draft)) ? guard : shield)(event);
  }
  const label = _("%(name)s went out", { name });
  return h(
    "button.button",
    { class: colourOf(game, id), "aria-pressed": place > 0, "aria-label": label, onclick },
    place > 0 && h("b", place),
    fittedName(name),
    place > 0 && h("small", signed(points)),
  );
}
