// Draws the keypad's screen from the draft.
import { me } from "../board/identity.js";
import { missingHands } from "../board/provisional.js";
import { nameOf, state } from "../board/state.js";
import { byId, element, setChildren, show, write } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { sideName, sides } from "./deck.js";
import { hasCards, draft as openDraft } from "./draft.js";
import { colour, renderKeypad } from "./keypad.js";
import { sheetOf } from "./sheet.js";
import { leftOutWarning } from "./warnings.js";

const LONG_NAME = 16;

export function renderEntry() {
  const draft = openDraft();
  show("page", !draft);
  show("entry", draft);
  if (!draft) return;
  const sheet = sheetOf(draft);
  const question = questionFor(draft, sheet);
  renderBar(draft, sheet);
  show("holders", !question && !draft.way.pile);
  for (const id of ["tray", "ways", "pads", "entry-erase"]) show(id, !question);
  show("question", question);
  show("entry-actions", !question || question === "hands");
  if (question) renderQuestion(question, draft, sheet);
  else renderKeypad(draft, sheet);
  const doubt = draft.warning ?? caution(draft, sheet) ?? leftOutWarning(draft, sheet);
  write("entry-error", draft.problem ?? doubt ?? "");
  renderCall(draft, sheet.view);
  write("entry-main", mainLabel(draft, sheet, question));
}

export function questionFor(draft, { round, needsSide }) {
  if (draft.asking || !round.seats.includes(draft.out)) return draft.asking ?? "out";
  if (needsSide) return "side";
  return state.game.method === "B-seat" && !draft.withHands && !hasCards(draft) ? "hands" : null;
}

function caution(draft, { view, cutOff, holders }) {
  if (draft.asking === "side" && Object.keys(view.open?.hands ?? {}).length) {
    return _("On the other side, every hand has to be entered again.");
  }
  if (draft.table) return null;
  if (draft.number < view.number) return _("Another phone has saved round %(number)s.", draft);
  if (state.game.finished) return _("This game is finished. Play on to add a round.");
  if (cutOff && holders.length > 1) return _("No connection: enter every hand here.");
  return draft.shared && !view.open ? _("This round was cancelled on another phone.") : null;
}

/** The table wants this player's hand while the phone is busy with another round. */
function renderCall(draft, { open, table }) {
  const wanted = open && open.id !== draft.id && missingHands(table, open).includes(me());
  show("entry-call", wanted);
  if (wanted)
    write("entry-call", _("%(name)s went out: enter my hand", { name: nameOf(open.out) }));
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
  show("entry-delete", draft.version && !draft.refused);
  if (draft.side) write("entry-side", sideName(draft.side));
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
