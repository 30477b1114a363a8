// The small parts that many screens share.

import { _ } from "../../lib/i18n.ts";
import { type Child, h, type Tag } from "./elements.ts";
import { href } from "./navigation.ts";
import { guard } from "./shield.ts";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  menu: "M4 12h1m6.5 0h1m6.5 0h1",
  erase: "M9 5h12v14H9l-6-7zm3 4l6 6m0-6l-6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  crown: "M4 19L3 7l5 4 4-7 4 7 5-4-1 12z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  close: "M7 7l10 10m0-10L7 17",
  deal: "M10 3h10v15H10zM6 7l-3 1 4 14 7-2",
};

export const drawing = (path: string): Tag =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));

export const icon = (name: keyof typeof PATHS): Tag => drawing(PATHS[name]);

interface BarOptions {
  subtitle?: Child;
  /** The path that the arrow leads to. */
  back?: string;
  backLabel?: string;
}

export function bar(title: string, options: BarOptions = {}, ...buttons: Child[]): Tag {
  const { subtitle, back, backLabel = _("Back") } = options;
  return h(
    "header.bar",
    back !== undefined &&
      h("a.icon-button", { href: href(back), "aria-label": backLabel }, icon("back")),
    h("div.bar-title", h("h1", title), subtitle && h("p", subtitle)),
    buttons,
  );
}

export const avatar = ({ name, colour }: { name: string; colour: number }): Tag =>
  h("span.avatar", { class: `colour-${colour}`, "aria-hidden": true }, [...name][0]?.toUpperCase());

export type Choice = readonly [label: string, action: () => void, style?: string];

/** A message at the foot of the screen. Choices that are false are left out. */
export function notice(
  content: Child,
  choices: readonly (Choice | false | null | undefined)[] = [],
  tone: "" | "warning" = "",
): Tag {
  const buttons = choices.map((choice) => choice && choiceButton(choice));
  return h(
    "div.notice",
    { class: tone },
    typeof content === "string" ? h("p", content) : content,
    buttons.some(Boolean) && h("div.actions", buttons),
  );
}

function choiceButton([label, action, style]: Choice): Tag {
  function onclick(event: MouseEvent): void {
    guard(event);
    action();
  }
  return h("button.pill", { class: style, onclick }, label);
}
