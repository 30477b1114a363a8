// Moving the end: to play on after it, or by agreement between rounds.
import { _ } from "../../lib/i18n.ts";
import { minutesLeft, proposedEnd } from "../../rules/ends.ts";
import type { End, Game } from "../../rules/game.ts";
import type { Snapshot } from "../../rules/snapshot.ts";
import { endFields, endIn, endSummary, endValues } from "../forms/end.ts";
import { Form } from "../forms/form.ts";
import { gameScreen } from "../forms/game-screen.ts";
import { bar, goBack, h, offerUndo, phone, type Screen } from "../shell/index.ts";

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
      // Undo only puts the old limits back, and that would not restore these ends.
      const isFinal =
        game.tie_break || game.ended_by_hand || minutesLeft(game.end, phone.now()) === 0;
      const undo = phone.dispatch(game.id, { type: "change-end", end: endIn(form) });
      offerUndo(isFinal ? null : undo, done);
      goBack(back);
    }

    return (snapshot) => {
      const { title, question, button } = words();
      // Worked out when it is read, so that untouched minutes move no deadline.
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
