// Draws the keypad's screen from the draft.
import { nameOf, playerWith, state } from "../board/state.js";
import { byId, element, setChildren } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { handPoints } from "../points.js";
import { cardName, isOnSide, keyFor, sideName, sides } from "./deck.js";
import { hasCards, isEntered, draft as openDraft } from "./draft.js";
import { sheetOf } from "./sheet.js";

const LONG_NAME = 16;
const all = (selector) => byId("entry").querySelectorAll(selector);
const colour = (id) => `colour-${playerWith(id)?.colour}`;

function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function renderEntry() {
  const draft = openDraft();
  byId("page").hidden = Boolean(draft);
  byId("entry").hidden = !draft;
  if (!draft) return;
  const sheet = sheetOf(draft);
  const question = questionFor(draft, sheet);
  renderBar(draft, sheet);
  for (const id of ["holders", "tray", "ways", "pads", "entry-erase"])
    byId(id).hidden = Boolean(question);
  byId("question").hidden = !question;
  byId("entry-actions").hidden = Boolean(question) && question !== "hands";
  if (question) renderQuestion(question, draft, sheet);
  else renderKeypad(draft, sheet);
  write("entry-error", draft.problem ?? draft.warning ?? overtaken(draft, sheet) ?? "");
  write("entry-main", mainLabel(draft, sheet, question));
}

export function questionFor(draft, { round, needsSide }) {
  if (draft.asking || !round.seats.includes(draft.out)) return draft.asking ?? "out";
  if (needsSide) return "side";
  return state.game.method === "B-seat" && !draft.withHands && !hasCards(draft) ? "hands" : null;
}

function overtaken(draft, { view }) {
  if (draft.table) return null;
  if (draft.number < view.number) return _("Another phone has saved round %(number)s.", draft);
  return draft.shared && !view.open ? _("This round was cancelled on another phone.") : null;
}

function mainLabel(draft, { next, missing, current, ownHandsOnly }, question) {
  if (next && !question) return _("Next: %(name)s", { name: nameOf(next) });
  if (ownHandsOnly && missing.some((id) => id !== current)) return _("Save hand");
  return draft.warning ? _("Save round anyway") : _("Save round");
}

function renderBar(draft, { points }) {
  write(
    "entry-out",
    draft.out ? _("%(name)s went out", { name: nameOf(draft.out) }) : _("Who went out?"),
  );
  byId("entry-title").classList.toggle("long", nameOf(draft.out).length > LONG_NAME);
  write("entry-round", _("Round %(number)s · change", draft));
  write("entry-sum", state.game.method === "A" ? `+${points[draft.out] ?? 0}` : "");
  byId("entry-delete").hidden = !draft.version || Boolean(draft.refused);
  byId("entry-side")?.replaceChildren(draft.side ? sideName(draft.side) : "");
}

function renderQuestion(question, draft, { round, points }) {
  const answer = (kind, value, label, style = "") =>
    element(
      "button",
      {
        class: `button ${style}`,
        [`data-${kind}`]: value,
        "aria-pressed": draft[question] === value,
      },
      label,
    );
  const score = (id) =>
    element("p", { class: "row" }, nameOf(id), element("b", {}, `+${points[id]}`));
  const addHands = element(
    "button",
    { class: "link", "data-do": "add-hands" },
    _("Enter hands too"),
  );
  const [text, answers] = {
    out: () => [
      _("Who went out?"),
      round.seats.map((id) => answer("out", id, nameOf(id), colour(id))),
    ],
    side: () => [
      _("Which side did the round end on?"),
      sides().map((side) => answer("ends-on", side, sideName(side))),
    ],
    hands: () => [_("This round"), [...round.seats.map(score), addHands]],
  }[question]();
  write("question-text", text);
  setChildren(byId("answers"), answers);
}

function renderKeypad(draft, sheet) {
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
