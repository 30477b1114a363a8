// The small parts that many screens share.

import { _ } from "../../lib/i18n.ts";
import { type Child, h, type Tag } from "./elements.ts";
import { href } from "./navigation.ts";
import { guard } from "./shield.ts";
import { lengthClass } from "./words.ts";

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
  settings:
    "M9.3 5.3 9.8 2.3 14.2 2.3 14.7 5.3 16.4 6.3 19.3 5.2 21.6 9.1 19.1 11 19.1 13 21.6 14.9 19.3 18.8 16.4 17.7 14.7 18.7 14.2 21.7 9.8 21.7 9.3 18.7 7.6 17.7 4.7 18.8 2.4 14.9 4.9 13 4.9 11 2.4 9.1 4.7 5.2 7.6 6.3zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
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

export const barHeading = (title: string): Tag => h("h1", { class: lengthClass(title, 24) }, title);

export function bar(title: string, options: BarOptions = {}, ...buttons: Child[]): Tag {
  const { subtitle, back, backLabel = _("Back") } = options;
  return h(
    "header.bar",
    back !== undefined &&
      h("a.icon-button", { href: href(back), "aria-label": backLabel }, icon("back")),
    h("div.bar-title", barHeading(title), subtitle && h("p", subtitle)),
    buttons,
  );
}

export const rowText = (label: string, detail?: Child): Tag =>
  h("span.row-text", h("strong", h("bdi", label)), detail && [" ", h("small", detail)]);

export const linkRow = (path: string, label: string, detail?: Child): Tag =>
  h("a.row", { href: href(path) }, rowText(label, detail), icon("forward"));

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
  // A number at the end stays with its word.
  return h("button.pill", { class: style, onclick }, label.replace(/ (?=\d+$)/, "\u00a0"));
}
