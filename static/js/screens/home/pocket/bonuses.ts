// The bonuses and penalties that the keypad offers as buttons.

import { _ } from "../../../lib/i18n.ts";
import { cleanBonuses, type SavedBonus } from "../../../rules/house-rules.ts";
import { h, type Tag } from "../../shell/elements.ts";
import { Form } from "../../shell/form.ts";
import { bar, icon, rowText } from "../../shell/parts.ts";
import { phone } from "../../shell/phone.ts";
import type { Screen } from "../../shell/router.ts";
import { shield } from "../../shell/shield.ts";
import { pointsLabel } from "../../shell/words.ts";
import { keep, SETTINGS } from "./keeping.ts";

const emptyForm = () => new Form("bonus", { effect: "hurts" });

export const bonusSettings: Screen = () => {
  let form = emptyForm();

  function save(): void {
    const [reason, helps] = [form.value("reason").trim(), form.value("effect") === "helps"];
    const bonus = { reason, points: form.number("points") ?? 0, helps };
    const bonuses = cleanBonuses([...phone.group().bonuses, bonus]);
    keep({ settings: { bonuses } }, _("%(name)s saved", { name: reason }));
    form = emptyForm();
  }

  return () => {
    const { bonuses } = phone.group();
    const hurts = _("Taken off where the highest total wins, added where the lowest does.");
    const fields = [
      bonuses.length > 0 && h("h2", _("Add another")),
      form.field("reason", _("Reason"), form.input("reason", { placeholder: _("Forgot UNO") })),
      form.numberField("points", _("Points")),
      h(
        "fieldset.choices",
        h("legend.unseen", _("Bonus or penalty")),
        form.radio("effect", "hurts", _("Penalty"), hurts),
        form.radio("effect", "helps", _("Bonus"), _("The other way round: it always helps.")),
      ),
    ];
    const title = _("Bonuses and penalties");
    const main = h(
      "main.stack",
      h("p.hint", _("Save the ones that your table uses, and pick them when you enter a round.")),
      bonuses.map(savedRow),
      form.around(save, fields),
    );
    return {
      title,
      content: [bar(title, { back: SETTINGS }), main],
      dock: form.submitButton(_("Save")),
    };
  };
};

function savedRow({ reason: name, points, helps }: SavedBonus): Tag {
  function onclick(event: MouseEvent): void {
    shield(event);
    const bonuses = phone.group().bonuses.filter(({ reason }) => reason !== name);
    keep({ settings: { bonuses } }, _("%(name)s removed", { name }));
  }
  return h(
    "div.row",
    { key: name },
    rowText(name, `${helps ? _("Bonus") : _("Penalty")} · ${pointsLabel(points)}`),
    h("button.icon-button", { onclick, "aria-label": _("Remove %(name)s", { name }) }, icon("bin")),
  );
}
