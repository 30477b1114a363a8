// The result of a game without rounds: its fields, and the screen that asks for it or corrects it.

import { _, andList, ngettext } from "../../../lib/i18n.ts";
import { lowestStart } from "../../../rules/changes.ts";
import { type Game, type KnownResult, type Player, teamOf } from "../../../rules/game.ts";
import { lowestWins, methodOf } from "../../../rules/methods.ts";
import { nameKey } from "../../../rules/names.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { stillIn } from "../../../rules/seating.ts";
import type { Change } from "../../../sync/phone.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { Form, type Values } from "../../shell/form.ts";
import { goBack } from "../../shell/navigation.ts";
import { bar } from "../../shell/parts.ts";
import { submitChange } from "../../shell/phone.ts";
import { guard } from "../../shell/shield.ts";
import { gameScreen } from "../game-screen.ts";

/** A team, or a player who has none. */
export type Side = Player[];
export type Scoring = Pick<Game, "method" | "awards">;

// Fields go by name, so that a choice stays with its player while the seats are being filled.
const fieldName = (part: "won" | "total", side: Side): string =>
  `${part}-${encodeURIComponent(side.map(({ name }) => nameKey(name)).join())}`;

const labelOf = (side: Side): string => andList(side.map(({ name }) => name));

export function resultFields(form: Form, sides: Side[], scoring: Scoring): Child {
  const hasTotals = Boolean(form.value("totals"));
  const onclick = () => form.set("totals", hasTotals ? "" : "y");
  const other = hasTotals ? _("Only the winner") : _("Enter totals");
  return h(
    "fieldset.beside.known-result",
    h("legend", hasTotals ? _("Everyone’s total") : _("Who won?")),
    hasTotals
      ? [
          h(
            "p.hint",
            h("strong", _(methodOf(scoring).name)),
            " · ",
            lowestWins(scoring) ? _("The lowest total wins.") : _("The highest total wins."),
          ),
          sides.map((side) => totalField(form, side, scoring)),
        ]
      : h(
          "div.winners",
          sides.map((side) => winnerButton(form, side)),
        ),
    form.error("result"),
    h("button.link", { type: "button", onclick }, other),
  );
}

/** Several can be pressed, for a tie. */
function winnerButton(form: Form, side: Side): Tag {
  const name = fieldName("won", side);
  const hasWon = Boolean(form.value(name));
  const onclick = () => form.attempt(() => form.set(name, hasWon ? "" : "y"));
  const look = { class: `colour-${side[0]?.colour}`, "aria-pressed": hasWon };
  const label = ngettext("%(names)s won", "%(names)s won together", side.length, {
    names: labelOf(side),
  });
  const attributes = { type: "button", key: name, onclick, "aria-label": label };
  return h("button.pill", { ...attributes, ...look }, labelOf(side));
}

function totalField(form: Form, side: Side, scoring: Scoring): Tag {
  const name = fieldName("total", side);
  // Many number pads have no minus.
  const input = form.input(name, { inputmode: lowestStart(scoring) < 0 ? "text" : "numeric" });
  return form.field(name, labelOf(side), input);
}

export function resultIn(form: Form, sides: Side[]): KnownResult {
  if (!form.value("totals")) {
    const winning = sides.filter((side) => form.value(fieldName("won", side)));
    return { winners: winning.flat().map(({ id }) => id) };
  }
  const totals = sides.flatMap((side) => {
    const total = form.number(fieldName("total", side));
    if (total !== null) return side.map(({ id }) => [id, total]);
    const missing = _("The total of %(name)s is missing.", { name: labelOf(side) });
    throw new Refusal(missing, fieldName("total", side));
  });
  return { totals: Object.fromEntries(totals) };
}

function sidesOf(game: Game): Side[] {
  const staying = stillIn(game);
  const teams = new Set(staying.map(({ id }) => teamOf(game, id)));
  return [...teams].map((team) => staying.filter(({ id }) => teamOf(game, id) === team));
}

function valuesOf({ winners, totals }: KnownResult, sides: Side[]): Values {
  const values: Values = { totals: totals ? "y" : "" };
  for (const side of sides) {
    const id = side[0]?.id ?? "";
    values[fieldName("won", side)] = winners?.includes(id) ? "y" : "";
    values[fieldName("total", side)] = String(totals?.[id] ?? "");
  }
  return values;
}

export const giveResult = gameScreen(({ params }) => {
  const form = new Form("known-result");
  const back = `games/${params.game}`;

  return ({ game }) => {
    const sides = sidesOf(game);
    function give(command: Change): void {
      submitChange(game, command);
      goBack(back);
    }
    function goWithout(event: MouseEvent): void {
      guard(event);
      form.attempt(() =>
        give(game.result ? { type: "set-result", result: null } : { type: "end" }),
      );
    }
    const save = () => give({ type: "set-result", result: resultIn(form, sides) });
    form.offered = () => valuesOf(game.result ?? {}, sides);
    const title = game.result ? _("Correct the result") : _("End game now");
    const without = game.result ? _("Enter rounds instead") : _("End without a winner");
    return {
      title,
      content: [
        bar(title, { back }),
        h("main", form.around(save, resultFields(form, sides, game))),
      ],
      dock: h(
        "div.actions",
        h("button.button", { onclick: goWithout }, without),
        form.submitButton(_("Save")),
      ),
    };
  };
});
