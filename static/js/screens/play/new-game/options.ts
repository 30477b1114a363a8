// How the game is played: the deck, the method, the end, and what few tables need.

import { _ } from "../../../lib/i18n.ts";
import { allows, METHODS, type Method } from "../../../rules/methods.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { type Form, fold, type Option } from "../../shell/form.ts";
import { awardsLabel } from "../../shell/words.ts";
import { endFields, endSummary } from "../end.ts";
import { deckNames, FEWEST_FOR_TEAMS, nameAt, SEATS, takenSeats, teamsIn } from "./choices.ts";

const TEAMS = SEATS.slice(0, SEATS.length / 2).map((index) => index + 1);

export function optionLines(form: Form): Tag {
  return h(
    "div.joined",
    scoringLine(form),
    form.select("deck", _("Deck"), deckNames()),
    fold(_("End"), endSummary(form), endFields(form, _("Rounds"), _("Minutes"))),
    moreOptions(form),
  );
}

/** What the chosen method also asks stands right below it. */
export function scoringLine(form: Form): Tag {
  const method = form.value("method") as Method;
  const further = [
    allows(method, "awards") && awardFields(form, METHODS[method].ready_awards ?? []),
    allows(method, "rotating") &&
      form.checkbox(
        "rotating",
        _("Count from the dealer’s left"),
        _("Fairer: the numbers move on each round, so nobody keeps the cheap seat 1."),
      ),
  ];
  const choices = Object.entries(METHODS).map(([code, { label, sentence }]) => [
    form.radio("method", code, _(label), _(sentence)),
    code === method && further.some(Boolean) && h("div.stack.further", further),
  ]);
  const awards = allows(method, "awards") && form.value("awards");
  return fold(
    _("Scoring"),
    [_(METHODS[method].label), awards].filter(Boolean).join(" · "),
    h("fieldset.choices", { "aria-label": _("Scoring") }, choices),
    h("p.hint", _("A and B are the rule book’s letters. Its B can be read in two ways.")),
  );
}

/** A ready list fills the field, where it can still be changed. */
function awardFields(form: Form, lists: number[][]): Child {
  const ready = (value: string, label = value) => {
    const onclick = () => form.set("awards", value);
    const isChosen = form.value("awards").trim() === value;
    return h("button.pill", { type: "button", "aria-pressed": isChosen, onclick }, label);
  };
  const input = form.input("awards", { placeholder: _("A point for each opponent beaten") });
  const hint = _("First place first. If they rise, the lowest total wins.");
  return [
    form.field("awards", _("Points for each place"), input, hint),
    h(
      "div.pills",
      ready("", _("Usual")),
      lists.map((each) => ready(awardsLabel(each))),
    ),
  ];
}

function moreOptions(form: Form): Tag {
  const mayKnockOut = allows(form.value("method") as Method, "knockout");
  const chosen = [
    mayKnockOut && form.value("knockout") && _("Knockout"),
    teamsIn(form).length > 0 && _("Teams"),
    form.value("title"),
  ];
  return fold(
    _("More options"),
    chosen.filter(Boolean).join(" · "),
    mayKnockOut &&
      form.checkbox(
        "knockout",
        _("Knockout"),
        _("Whoever reaches the target is out. The last one in wins."),
      ),
    dealerField(form),
    teamFields(form),
    form.field("title", _("Title")),
  );
}

function dealerField(form: Form): Tag {
  return form.select("dealer", _("First dealer"), [
    ["", _("The last seat")],
    ["random", _("Drawn at random")],
    ...takenSeats(form).map((seat): Option => [seat, nameAt(form, seat)]),
  ]);
}

export function teamFields(form: Form): Tag {
  const teams = TEAMS.map((number): Option => [number, _("Team %(number)s", { number })]);
  const fields = takenSeats(form).map((seat) => {
    const label = _("Team of %(name)s", { name: nameAt(form, seat) });
    return form.select(`teams-${seat}`, label, [["", _("No team")], ...teams]);
  });
  return h(
    "fieldset.beside",
    h("legend", _("Teams")),
    fields.length < FEWEST_FOR_TEAMS
      ? h("p.hint", _("With three or more names, you can make teams here."))
      : fields,
    form.error("teams"),
  );
}
