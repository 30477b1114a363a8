// Something that the server refused, shown beside what it has, with the ways out.
import { cardName, sideName } from "../entry/deck.js";
import { element } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { handPoints } from "../points.js";
import { choices } from "./choices.js";
import { notice } from "./notice.js";
import { refused, waiting, waitsForOpenRound } from "./outbox.js";
import { nameOf, state } from "./state.js";

export function conflictNotice() {
  const refusal = refused();
  if (!refusal || waitsForOpenRound()) return null;
  const { code, error, item } = refusal;
  const { rounds, open_round: open } = state.game;
  const saved = rounds.find(({ id }) => id === refusal.round);
  const theirs = { taken: saved, changed: saved, out_differs: open, hand_differs: open }[code];
  const versions = [
    item.body.out && version(_("This phone"), item.body),
    theirs && version(_("The other phone"), theirs),
  ];
  const behind = new Set(waiting().map(({ id }) => id)).size - 1;
  const content = [
    element("strong", {}, error),
    behind &&
      ngettext(
        "%(num)s more round waits behind it.",
        "%(num)s more rounds wait behind it.",
        behind,
      ),
    element("div", { class: "versions" }, ...versions),
  ];
  return notice(content.filter(Boolean), choices(code, item, theirs), "warning");
}

function version(title, { out, side, hands = {}, pile }) {
  const line = (name, hand) => {
    const points = ngettext("%(num)s point", "%(num)s points", handPoints(state.game, side, hand));
    const parts = [
      ...hand.cards.map(cardName),
      ...(hand.cards.length && hand.loose ? [hand.loose] : []),
    ];
    return parts.length ? `${name}: ${parts.join(", ")} (${points})` : `${name}: ${points}`;
  };
  const lines = [
    _("%(name)s went out", { name: nameOf(out) }),
    side && sideName(side),
    pile && line(_("One pile"), pile),
    ...Object.entries(hands).map(([id, hand]) => line(nameOf(id), hand)),
  ];
  const paragraphs = lines.filter(Boolean).map((text) => element("p", {}, text));
  return element("div", {}, element("h2", {}, title), ...paragraphs);
}
