// The keypad's screen.

import { _ } from "../../../lib/i18n.ts";
import { cardIn, KNOCKED_OUT } from "../../../rules/deck.ts";
import { missingHands } from "../../../rules/entries.ts";
import { nameOf } from "../../../rules/game.ts";
import { allows, methodOf, needsHands } from "../../../rules/methods.ts";
import { sideName } from "../../shell/cards.ts";
import { type Child, h } from "../../shell/elements.ts";
import { icon } from "../../shell/parts.ts";
import { phone } from "../../shell/phone.ts";
import type { View } from "../../shell/router.ts";
import { DOUBLE_TAP_MS, guard } from "../../shell/shield.ts";
import { adjustmentLabel, lengthClass, signed } from "../../shell/words.ts";
import { shortName } from "../short-names.ts";
import { ask, erase, togglePile, usePoints } from "./actions.ts";
import { deleteButton } from "./correction.ts";
import type { Question } from "./draft.ts";
import { followFingers } from "./fingers.ts";
import { handPanel, holderTabs } from "./hand.ts";
import { keyLabel, pad } from "./keys.ts";
import { canSave, question, questionFor } from "./questions.ts";
import { nextHand, save } from "./saving.ts";
import type { Sheet } from "./sheet.ts";
import { joinOpenRound } from "./starting.ts";
import { closeKeypad, isOnKeypad, numberOf } from "./stored-drafts.ts";
import { tap, tapCard, tapWay } from "./taps.ts";
import { cautionFor } from "./warnings.ts";

/** When the main button was last tapped, and what the draft then held. */
let advanced = { at: -DOUBLE_TAP_MS, entries: "" };

function mounted(entry: HTMLElement): void {
  entry.focus({ preventScroll: true });
  // With large text the keypad scrolls, and would open as far down as the board was.
  scrollTo(0, 0);
  followFingers(entry);
}

export function keypadView(sheet: Sheet): View {
  const { draft } = sheet;
  const asked = questionFor(sheet);
  const title = titleOf(sheet);
  const isInterrupted = asked === "arrived" || asked === "departed";
  const message = (!isInterrupted && (draft.problem ?? draft.warning)) || cautionFor(sheet);
  const content = h(
    "main.entry",
    {
      id: "entry",
      key: Boolean(asked).toString(),
      class: asked && "asking",
      tabindex: -1,
      mounted,
    },
    titleBar(sheet, title),
    asked ? question(sheet, asked) : [holderTabs(sheet), handPanel(sheet)],
    asked !== "bonus" && adjustmentsLine(sheet),
    h("p.error", { id: "entry-error", role: "alert" }, message),
    callToOpenRound(sheet),
    !asked && [ways(sheet), pad(sheet)],
    canSave(sheet, asked) && h("div.entry-actions", !asked && tools(sheet), main(sheet)),
  );
  return { title, content, class: "keypad-page", bare: true };
}

/** It has one line, which a correction shares with the bin. */
function titleOf({ game, draft }: Sheet): string {
  if (!draft.out) return draft.nobody_out ? _("Nobody won") : _("Round");
  return _("%(name)s went out", {
    name: shortName(game.players, draft.out, draft.table ? 14 : 17),
  });
}

const asking = (sheet: Sheet, question: Question | null) => tap(sheet, () => ask(sheet, question));

/** Closes a question that a tap has opened. Without one, it goes back to the board. */
export function goBackFrom(sheet: Sheet): void {
  if (sheet.draft.asking) asking(sheet, null)();
  else closeKeypad(sheet.game);
}

function titleBar(sheet: Sheet, title: string): Child {
  const { game, draft, points } = sheet;
  const onclick = asking(sheet, draft.asking === "out" ? null : "out");
  const back = { onclick: () => goBackFrom(sheet), "aria-label": _("Back") };
  return h(
    "div.bar",
    h("button.icon-button", back, icon("back")),
    h(
      "h1.bar-title",
      h(
        "button",
        { id: "entry-title", class: lengthClass(title, draft.table ? 16 : 21), onclick },
        h("span", `${title} `),
        h(
          "small",
          `${_("Round %(number)s", { number: numberOf(game, draft) })} · `,
          h("u", draft.table ? _("Change") : _("Change winner")),
        ),
      ),
    ),
    draft.out &&
      needsHands(game) &&
      methodOf(game).scorers !== "others" &&
      h("b.total", { id: "entry-sum" }, signed(points[draft.out] ?? 0)),
    draft.table && deleteButton(sheet),
  );
}

function adjustmentsLine({ game, round }: Sheet): Child {
  const labels = round.adjustments.map((each) => adjustmentLabel(game, each));
  return labels.length > 0 && h("p.hint.adjusted", labels.join(" · "));
}

/** A button for when the others wait for this player's hand, but the keypad shows another round. */
function callToOpenRound({ snapshot, game, open }: Sheet): Child {
  const me = phone.me(game.id);
  const theirs = !open && game.open_round;
  if (!me || !theirs || !missingHands(game, snapshot.table, theirs).includes(me)) return null;
  const label = theirs.out
    ? _("%(name)s went out: enter my hand", { name: nameOf(game, theirs.out) })
    : _("Enter my hand");
  return h("button.pill.primary", { onclick: () => joinOpenRound(snapshot, me) }, label);
}

function ways(sheet: Sheet): Child {
  const { points, pile } = sheet.draft.way;
  const way = (label: string, wanted: boolean) => {
    const onclick = tapWay(sheet, "points", () => usePoints(sheet, wanted));
    return h("button", { "aria-pressed": points === wanted, onclick }, label);
  };
  const onePile = {
    "aria-pressed": pile,
    "aria-label": _("One pile"),
    "aria-describedby": "pile-hint",
    onclick: tapWay(sheet, "pile", () => togglePile(sheet)),
  };
  const bonus = { "aria-label": _("Bonus or penalty"), onclick: asking(sheet, "bonus") };
  return h(
    "div.ways",
    h("div", way(_("Cards"), false), way(_("Points"), true)),
    allows(sheet.game.method, "pile") &&
      h("button", onePile, _("One pile"), h("small", { id: "pile-hint" }, _("all hands at once"))),
    h("button", bonus, _("Bonus"), " ", h("small", _("or penalty"))),
  );
}

function tools(sheet: Sheet): Child {
  const { draft, side } = sheet;
  const out = cardIn(side, KNOCKED_OUT);
  const eraser = { "aria-label": _("Take back the last"), onclick: tap(sheet, () => erase(sheet)) };
  return [
    h("button.button", eraser, icon("erase")),
    out &&
      h(
        "button.button",
        { "aria-label": keyLabel(out), onclick: tapCard(sheet, out.code) },
        h("span", _("Knocked out"), h("small", _("25+ cards"))),
      ),
    draft.side && h("button.button", { onclick: asking(sheet, "side") }, sideName(draft.side)),
  ];
}

export function advance(sheet: Sheet): void {
  if (sheet.next && !questionFor(sheet)) nextHand(sheet, sheet.next);
  else save(sheet);
}

function main(sheet: Sheet): Child {
  const { draft } = sheet;
  function onclick(event: MouseEvent): void {
    // The second half of a double tap would skip a hand, or accept a warning unread.
    const entries = () => JSON.stringify([draft.id, draft.hands, draft.pile, draft.current]);
    if (event.timeStamp - advanced.at < DOUBLE_TAP_MS && entries() === advanced.entries) return;
    advance(sheet);
    advanced = { at: event.timeStamp, entries: entries() };
    if (!isOnKeypad()) guard(event);
  }
  const label = mainLabel(sheet);
  const attributes = { id: "entry-main", class: lengthClass(label, 24), onclick };
  return h("button.button.primary", attributes, label);
}

function mainLabel(sheet: Sheet): string {
  const { game, draft, next, missing, current, ownHandsOnly } = sheet;
  if (next && !questionFor(sheet)) return _("Next: %(name)s", { name: nameOf(game, next) });
  if (ownHandsOnly && missing.some((id) => id !== current)) return _("Save hand");
  return draft.warning ? _("Save round anyway") : _("Save round");
}
