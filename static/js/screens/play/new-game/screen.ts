// New game: in a group, in the pocket edition, and as the first game before there is a group.
import { _ } from "../../../lib/i18n.ts";
import type { Game } from "../../../rules/game.ts";
import { languageLine } from "../../home/languages.ts";
import { welcome } from "../../home/welcome.ts";
import { boot } from "../../shell/boot.ts";
import { h } from "../../shell/elements.ts";
import { Form, type Values } from "../../shell/form.ts";
import { go } from "../../shell/navigation.ts";
import { bar } from "../../shell/parts.ts";
import { phone } from "../../shell/phone.ts";
import type { Screen } from "../../shell/router.ts";
import { checkPlan, offeredValues, planIn } from "./choices.ts";
import { optionLines } from "./options.ts";
import { playerFields, samePlayersButton } from "./players.ts";

const RESUBMIT_MS = 2000;
/** What was typed is kept under this key, to outlast Back, a reload and a change of language. */
const TYPED_KEY = `scorekeeper:new-game:${boot.group.id}`;

export const newGame: Screen = () => {
  const form = new Form("new-game", recall());
  let last: Game | undefined;
  form.offered = () => offeredValues(form, last);
  form.check = () => checkPlan(form);
  phone.watch("home");

  function start(): void {
    const plan = planIn(form, phone.playersNamed);
    const game = phone.start(plan);
    remember({});
    go(`games/${game}`, { replace: true });
  }

  return () => {
    // Only on a first visit: the group's players and own cards are not on this phone yet.
    if (!phone.group().decks.length && phone.status().connection === "unknown") {
      return { title: _("New game"), content: [bar(_("New game"), { back: "" }), h("main")] };
    }
    // Once the form is in use, a game that another table starts must not change it.
    if (!last || !Object.keys(form.typed).length) [last] = phone.games();
    remember(form.typed);
    return {
      title: _("New game"),
      class: "wide",
      content: [
        bar(_("New game"), { back: "" }),
        h("main", form.around(start, playerFields(form, last), optionLines(form))),
      ],
      dock: h("div.actions", samePlayersButton(form, last), form.submitButton(_("Start game"))),
    };
  };
};

/** The form is posted to the server, which makes both the group and the game from it. */
export const firstGame: Screen = () => {
  const form = new Form("new-game", recall());
  form.offered = () => offeredValues(form, undefined);
  form.check = () => checkPlan(form);
  let sentAt = 0;

  function start(): void {
    // Try the rules here first, so that a mistake shows beside its field.
    form.check();
    // A double tap would make two groups.
    if (Date.now() - sentAt < RESUBMIT_MS) return;
    sentAt = Date.now();
    const element = document.getElementById(form.id) as HTMLFormElement;
    // The form has a field named "method", which hides the property of that name.
    element.setAttribute("method", "post");
    element.setAttribute("action", `${boot.root}new`);
    element.submit();
  }

  return () => {
    remember(sentAt ? {} : form.typed);
    const token = h("input", { type: "hidden", name: "csrf_token", value: boot.csrf });
    return {
      title: _("New game"),
      class: "wide",
      content: [
        welcome("Scorekeeper", true),
        h(
          "main.stack",
          h(
            "div.first",
            h("h2", _("New game")),
            h("a.link", { href: `${boot.root}open` }, _("I have a link")),
          ),
          form.around(start, token, playerFields(form, undefined), optionLines(form)),
          h("p.hint", _("This starts a new group. Played before? Open your group’s link instead.")),
          languageLine(),
        ),
      ],
      dock: form.submitButton(_("Start game")),
    };
  };
};

function recall(): Values {
  try {
    return JSON.parse(sessionStorage.getItem(TYPED_KEY) ?? "{}");
  } catch {
    return {};
  }
}

function remember(typed: Values): void {
  try {
    sessionStorage.setItem(TYPED_KEY, JSON.stringify(typed));
  } catch {
    // The form works without it, and the home screen warns of a storage that fails.
  }
}
