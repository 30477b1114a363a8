// Add a past game: its date, its players, and who won or everyone's total.

import { _ } from "../../../lib/i18n.ts";
import { readAwards } from "../../../rules/awards.ts";
import type { Game } from "../../../rules/game.ts";
import { allows, type Method } from "../../../rules/methods.ts";
import { refusalOf } from "../../../rules/refusal.ts";
import { FEWEST_PLAYERS } from "../../../rules/seating.ts";
import { h } from "../../shell/elements.ts";
import { Form, fold } from "../../shell/form.ts";
import { go } from "../../shell/navigation.ts";
import { bar } from "../../shell/parts.ts";
import { phone, toastWhenStored } from "../../shell/phone.ts";
import type { Screen } from "../../shell/router.ts";
import { nameAt, offeredValues, planIn, takenSeats, teamsIn } from "../new-game/choices.ts";
import { scoringLine, teamFields } from "../new-game/options.ts";
import { playerFields, samePlayersButton } from "../new-game/players.ts";
import { dateFields, dateIn, dayAndClock } from "./date.ts";
import { resultFields, resultIn, type Scoring, type Side } from "./result.ts";

export const pastGame: Screen = () => {
  const form = new Form("past-game");
  const yesterday = new Date(phone.now());
  yesterday.setDate(yesterday.getDate() - 1);
  let last: Game | undefined;
  phone.watch("home");

  function save(): void {
    const date = dateIn(form);
    const plan = planIn(form, phone.playersNamed);
    const result = resultIn(form, inSides(form, plan.players));
    const game = phone.start({ ...plan, ...date, result });
    go(`games/${game}`, { replace: true });
    toastWhenStored(_("Result saved"));
  }

  return () => {
    if (!last || !Object.keys(form.typed).length) [last] = phone.games();
    form.offered = () => ({ ...offeredValues(form, last), day: dayAndClock(+yesterday).day });
    const seated = phone.playersNamed(takenSeats(form).map((seat) => nameAt(form, seat)));
    const method = form.value("method") as Method;
    const more = [teamFields(form), form.field("title", _("Title"))];
    const fields = [
      h("div.stack", dateFields(form), playerFields(form, last)),
      h(
        "div.stack",
        seated.length >= FEWEST_PLAYERS &&
          resultFields(form, inSides(form, seated), scoringIn(form, method)),
        h("div.joined", scoringLine(form), fold(_("More options"), form.value("title"), more)),
        h(
          "p.hint",
          _("Have every round on paper? Enter them in a new game, then change its date."),
        ),
      ),
    ];
    return {
      title: _("Add a past game"),
      class: "wide",
      content: [bar(_("Add a past game"), { back: "" }), h("main", form.around(save, fields))],
      dock: h("div.actions", samePlayersButton(form, last), form.submitButton(_("Save"))),
    };
  };
};

function inSides(form: Form, players: Side): Side[] {
  const teams = teamsIn(form).map((team) => players.filter((_player, at) => team.includes(at)));
  return teams.length ? teams : players.map((each) => [each]);
}

/** Awards that are still being typed count as none. */
function scoringIn(form: Form, method: Method): Scoring {
  let awards: number[] | null = null;
  if (allows(method, "awards")) refusalOf(() => (awards = readAwards(form.value("awards"))));
  return { method, awards };
}
