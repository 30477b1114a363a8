// A game's end: its three fields, and the screens that move it during the game or after it.
import { _, ngettext } from "../../lib/i18n.ts";
import { minutesLeft, proposedEnd } from "../../rules/ends.ts";
import type { End, Game } from "../../rules/game.ts";
import { refusalOf } from "../../rules/refusal.ts";
import type { Snapshot } from "../../rules/snapshot.ts";
import { type Child, h } from "../shell/elements.ts";
import { Form, type Values } from "../shell/form.ts";
import { goBack } from "../shell/navigation.ts";
import { bar } from "../shell/parts.ts";
import { offerUndo, phone } from "../shell/phone.ts";
import type { Screen } from "../shell/router.ts";
import { gameScreen } from "./game-screen.ts";

export const endValues = ({ target, rounds, minutes }: End): Values => ({
  target: String(target ?? ""),
  rounds: String(rounds ?? ""),
  minutes: String(minutes ?? ""),
});

export const endIn = (form: Form): End => ({
  target: form.number("target"),
  rounds: form.number("rounds"),
  minutes: form.number("minutes"),
});

/** Empty while a field holds something other than a number. */
export function endSummary(form: Form): string {
  if (refusalOf(() => endIn(form))) return "";
  const { target, rounds, minutes } = endIn(form);
  const parts = [
    target && _("to %(target)s", { target }),
    rounds && ngettext("%(num)s round", "%(num)s rounds", rounds),
    minutes && _("%(minutes)s min", { minutes }),
  ];
  return parts.filter(Boolean).join(" · ") || _("no end");
}

export function endFields(form: Form, roundsLabel: string, minutesLabel: string): Child {
  const labels = { target: _("Target"), rounds: roundsLabel, minutes: minutesLabel };
  const fields = Object.entries(labels).map(([name, label]) =>
    h("div.field", h("label", { for: name }, label), form.input(name, { inputmode: "numeric" })),
  );
  return [
    // Errors stand below the row, since each field is too narrow for one.
    h(
      "div",
      h("div.field-row", fields),
      Object.keys(labels).map((name) => form.error(name)),
    ),
    h("p.hint", _("The game ends at whichever comes first. Leave all empty to end it yourself.")),
  ];
}

interface Words {
  title: string;
  question: string;
  button: string;
}

export const changeEnd = endScreen(
  ({ game }, now) => ({ ...game.end, minutes: minutesLeft(game.end, now) }),
  () => ({
    title: _("Play longer or shorter"),
    question: _("The game goes on. When should it end?"),
    button: _("Save"),
  }),
);

export const playOn = endScreen(proposedEnd, () => ({
  title: _("Play on"),
  question: _("Everyone keeps their points. Where should the game end now?"),
  button: _("Play on"),
}));

function endScreen(offer: (snapshot: Snapshot, now: number) => End, words: () => Words): Screen {
  return gameScreen(({ params }) => {
    const form = new Form("end");
    const back = `games/${params.game}`;

    function save(game: Game): void {
      const done = _("New end: %(end)s", { end: endSummary(form) });
      offerUndo(phone.dispatch(game.id, { type: "change-end", end: endIn(form) }), done);
      goBack(back);
    }

    return (snapshot) => {
      const { title, question, button } = words();
      // The minutes are worked out anew on saving, so that leaving them alone keeps the deadline.
      form.offered = () => endValues(offer(snapshot, phone.now()));
      const fields = [h("p", question), endFields(form, _("Rounds in all"), _("Minutes from now"))];
      const submit = () => save(snapshot.game);
      return {
        title,
        content: [bar(title, { back }), h("main", form.around(submit, fields))],
        dock: form.submitButton(button),
      };
    };
  });
}
