// Draws the hands and the keys.
import { nameOf, playerWith, state } from "../board/state.js";
import { byId, element, setChildren, show } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { handPoints } from "../points.js";
import { isEntered } from "./draft.js";
import { renderTray } from "./tray.js";

const all = (selector) => [...byId("entry").querySelectorAll(selector)];
const [ways, keypads, keys] = [".ways button", ".keypad", "[data-card]"].map(all);
export const colour = (id) => `colour-${playerWith(id)?.colour}`;

export function renderKeypad(draft, sheet) {
  const { round, current, typed, sent } = sheet;
  const { points, pile } = draft.way;
  const pressed = { "use-cards": !points, "use-points": points, "toggle-pile": pile };
  for (const button of ways) set(button, "aria-pressed", pressed[button.dataset.do]);
  const side = points ? null : (draft.side ?? "light");
  for (const keypad of keypads) keypad.toggleAttribute("hidden", keypad.dataset.side !== side);
  show("points-pad", points);
  setChildren(
    byId("holders"),
    sheet.holders.map((id) => holder(id, sheet)),
  );
  if (!pile) keepInView(byId("holders").querySelector('[aria-pressed="true"]'));

  const hand = round.pile ?? typed[current];
  const counts = {};
  for (const code of hand?.cards ?? []) counts[code] = (counts[code] ?? 0) + 1;
  for (const key of keys) set(key, "data-count", counts[key.getAttribute("data-card")]);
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

function set(node, name, value) {
  if (value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}
