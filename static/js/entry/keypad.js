// Draws the hands, the cards that have been entered, and the keys.
import { nameOf, playerWith, state } from "../board/state.js";
import { byId, element, setChildren } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { handPoints } from "../points.js";
import { cardName, isOnSide, keyFor } from "./deck.js";
import { isEntered } from "./draft.js";

const all = (selector) => byId("entry").querySelectorAll(selector);
export const colour = (id) => `colour-${playerWith(id)?.colour}`;

export function renderKeypad(draft, sheet) {
  const { round, current, typed, sent } = sheet;
  const { points, pile } = draft.way;
  const pressed = { "use-cards": !points, "use-points": points, "toggle-pile": pile };
  for (const button of all(".ways button"))
    button.setAttribute("aria-pressed", pressed[button.dataset.do]);
  for (const keypad of all(".keypad"))
    keypad.hidden = points || keypad.dataset.side !== (draft.side ?? "light");
  byId("points-pad").hidden = !points;
  byId("holders").hidden = pile;
  setChildren(
    byId("holders"),
    sheet.holders.map((id) => holder(id, sheet)),
  );
  if (!pile) keepInView(byId("holders").querySelector('[aria-pressed="true"]'));

  const hand = round.pile ?? typed[current];
  for (const key of all("[data-card]")) {
    const count = hand?.cards.filter((code) => code === key.dataset.card).length;
    if (count) key.dataset.count = count;
    else delete key.dataset.count;
  }
  const worth = (each) =>
    ngettext("%(num)s point", "%(num)s points", handPoints(state.game, draft.side, each));
  let hint = points ? _("type the points") : _("tap the cards that are left");
  if (isEntered(hand)) hint = `${worth(hand)} · ${_("tap to take back")}`;
  else if (!pile && sent[current])
    hint = _("already in with %(points)s", { points: worth(sent[current]) });
  const title = element("b", {}, pile ? _("All leftovers") : nameOf(current));
  setChildren(byId("tray-caption"), [title, element("span", {}, ` · ${hint}`)]);
  renderTray(draft, pile ? [...Object.keys(typed), "pile"] : [current]);
}

function keepInView(chip) {
  const strip = byId("holders");
  if (!chip || strip.dataset.showing === chip.dataset.holder) return;
  strip.dataset.showing = chip.dataset.holder;
  chip.scrollIntoView({ block: "nearest", inline: "center" });
}

function holder(id, { round, current }) {
  const hand = round.hands[id];
  const points = hand
    ? `${handPoints(state.game, round.side, hand)}${id === current ? "" : " ✓"}`
    : "–";
  const attributes = { class: colour(id), "data-holder": id, "aria-pressed": id === current };
  return element(
    "button",
    attributes,
    element("small", {}, nameOf(id)),
    " ",
    element("b", {}, points),
  );
}

function renderTray(draft, owners) {
  const items = owners.flatMap((owner) => {
    const { cards = [], loose = null } = (owner === "pile" ? draft.pile : draft.hands[owner]) ?? {};
    const takeBack = (index, name, style, face) =>
      element(
        "button",
        {
          class: style,
          "data-owner": owner,
          "data-index": index,
          "aria-label": _("Take back %(card)s", { card: name }),
        },
        face,
      );
    const shown = cards.flatMap((code, index) => {
      const key = keyFor(code, draft.side);
      const style = key.className.replace("key", "card");
      return isOnSide(code, draft.side)
        ? takeBack(index, cardName(code), style, key.firstElementChild.cloneNode(true))
        : [];
    });
    const isBeingTyped = draft.way.points && owner === owners.at(-1);
    if (loose === null)
      return isBeingTyped ? [...shown, element("span", { class: "display" }, "–")] : shown;
    const name = ngettext("%(num)s point", "%(num)s points", loose);
    return [...shown, takeBack("loose", name, isBeingTyped ? "display" : "loose", String(loose))];
  });
  const tray = byId("tray-cards");
  const grew = items.length > tray.children.length;
  setChildren(tray, items);
  if (grew) tray.scrollTo(tray.scrollWidth, tray.scrollHeight);
}
