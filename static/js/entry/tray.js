// Draws what has been entered. Each card is a button that takes it back.
import { byId, element, setChildren } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { cardName, isOnSide, keyFor } from "./deck.js";

// Kept, so that a tap builds one card and not the whole hand.
const built = new Map();

function takeBack(owner, index, card, style, face) {
  const label = _("Take back %(card)s", { card });
  const attributes = {
    class: style,
    "data-owner": owner,
    "data-index": index,
    "aria-label": label,
  };
  return element("button", attributes, face);
}

function card(owner, index, code, side) {
  const id = [owner, index, code].join();
  if (!built.has(id)) {
    const key = keyFor(code, side);
    const face = key.firstElementChild.cloneNode(true);
    built.set(
      id,
      takeBack(owner, index, cardName(code), key.className.replace("key", "card"), face),
    );
  }
  return built.get(id);
}

function loosePoints(owner, loose, isBeingTyped) {
  if (loose === null) return isBeingTyped ? element("span", { class: "display" }, "–") : [];
  const name = ngettext("%(num)s point", "%(num)s points", loose);
  return takeBack(owner, "loose", name, isBeingTyped ? "display" : "loose", String(loose));
}

export function renderTray({ hands, pile, side, way }, owners) {
  const items = owners.flatMap((owner) => {
    const { cards = [], loose = null } = (owner === "pile" ? pile : hands[owner]) ?? {};
    return cards
      .flatMap((code, index) => (isOnSide(code, side) ? card(owner, index, code, side) : []))
      .concat(loosePoints(owner, loose, way.points && owner === owners.at(-1)));
  });
  const tray = byId("tray-cards");
  const grew = items.length > tray.children.length;
  setChildren(tray, items);
  if (grew) requestAnimationFrame(() => tray.scrollTo(tray.scrollWidth, tray.scrollHeight));
}
