// What the keypad asks in place of its keys.
import { _ } from "../../lib/i18n.ts";
import { nameOf, type Player, type PlayerId } from "../../rules/game.ts";
import { colourOf, signed } from "../board/words.ts";
import { type Attributes, avatar, type Child, h, laterParts, shield } from "../shell/index.ts";
import { sideName } from "./cards.ts";
import { isEntered, type Question } from "./draft.ts";
import type { Sheet } from "./sheet.ts";
import { changeRound } from "./starting.ts";
import { tap } from "./taps.ts";

type Asked = Question | "departed" | "numbers";

export function questionFor({ game, draft, departed, needsSide }: Sheet): Asked | null {
  if (draft.asking) return draft.asking;
  if (departed.length) return "departed";
  if (!draft.out) return "out";
  if (needsSide) return "side";
  const hasHands = draft.withHands || Object.values(draft.hands).some(isEntered);
  return game.method === "B-seat" && !hasHands ? "numbers" : null;
}

export const question = (sheet: Sheet, asked: Asked): Child =>
  h(
    "div.question",
    { key: asked },
    QUESTIONS[asked](sheet) ?? h("p.box", _("That needs a connection.")),
  );

export function answer(
  sheet: Sheet,
  label: string,
  action: () => void,
  more: Attributes = {},
): Child {
  function onclick(event: MouseEvent): void {
    shield(event);
    action();
  }
  return h("button.button", { ...more, onclick: tap(sheet, onclick) }, label);
}

const QUESTIONS: Record<Asked, (sheet: Sheet) => Child> = {
  out(sheet) {
    const { game, draft, table } = sheet;
    const player = (out: PlayerId) =>
      answer(sheet, nameOf(game, out), () => changeRound(sheet, { out }), {
        class: colourOf(game, out),
        "aria-pressed": out === draft.out,
      });
    return [
      draft.table && laterParts()?.dealerField(sheet),
      h("h2", _("Who won the round?")),
      h("div.answers", table.seats.map(player)),
    ];
  },

  side: (sheet) => [
    h("h2", _("Which side did the round end on?")),
    h(
      "div.answers",
      (["light", "dark"] as const).map((side) =>
        answer(sheet, sideName(side), () => changeRound(sheet, { side }), {
          class: side,
          "aria-pressed": side === sheet.draft.side,
        }),
      ),
    ),
  ],

  numbers(sheet) {
    const { game, draft, points } = sheet;
    const row = (player: Player) =>
      player.id in points &&
      h(
        "p.row",
        avatar(player),
        h("bdi.row-text", player.name),
        h("b", signed(points[player.id] ?? 0)),
      );
    const onclick = tap(sheet, () => Object.assign(draft, { withHands: true }));
    const bonus = tap(sheet, () => Object.assign(draft, { asking: "bonus" }));
    return [
      h("h2", _("This round")),
      h("div.answers.scored", game.players.map(row)),
      h(
        "div.actions",
        h("button.link", { onclick }, _("Enter hands too")),
        h("button.link", { onclick: bonus }, _("Bonus or penalty")),
      ),
    ];
  },

  dealt: (sheet) => laterParts()?.dealtQuestion(sheet),
  departed: (sheet) => laterParts()?.departedQuestion(sheet),
  bonus: (sheet) => laterParts()?.bonusPanel(sheet),
};
