import { _ } from "../../lib/i18n.ts";
import { h, type Tag } from "../shell/elements.ts";
import { href } from "../shell/navigation.ts";
import { avatar, barHeading, icon } from "../shell/parts.ts";

/** The top of the first page: the app's icon, a welcome for a new visitor, and Settings. */
export const welcome = (title: string, isNew: boolean, settings?: string): Tag =>
  h(
    "header.bar.welcome",
    h("span.mark"),
    h("div.bar-title", barHeading(title), isNew && h("p", _("Keeps the score of your UNO games."))),
    settings &&
      h("a.icon-button", { href: href(settings), "aria-label": _("Settings") }, icon("settings")),
  );

/** For someone who has no games yet. */
export const howItWorks = (): Tag =>
  steps(
    _("Start a game with everyone’s names."),
    _("After each round, tap who won it, then the cards that the others still hold."),
    _("Scorekeeper adds up the points and names the winner."),
  );

export function steps(...sentences: string[]): Tag {
  const lines = sentences.map((step, index) =>
    h("li", avatar({ name: `${index + 1}`, colour: index }), step),
  );
  return h("ol.box.steps", { key: "steps" }, lines);
}
