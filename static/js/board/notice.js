// A message at the foot of the board, with its choices.
import { byId, element, setChildren } from "../lib/dom.js";
import { shield } from "../lib/shield.js";

let actions = [];

/** A choice is [label, action] or [label, action, class]. Falsy ones are left out. */
export const notice = (content, choices = [], tone = "") => ({ content, choices, tone });

export function renderNotices(notices) {
  actions = [];
  const button = ([label, action, style = ""]) =>
    element("button", { class: `pill ${style}`, "data-choice": actions.push(action) - 1 }, label);
  const build = ({ content, choices, tone }) => {
    const lines = [content]
      .flat()
      .map((line) => (line instanceof Node ? line : element("p", {}, line)));
    const buttons = choices.filter(Boolean).map(button);
    const row = buttons.length > 0 && element("div", { class: "actions" }, ...buttons);
    return element("div", { class: `notice ${tone}` }, ...lines, row);
  };
  setChildren(byId("notices"), notices.filter(Boolean).map(build));
}

byId("notices").addEventListener("click", (event) => {
  const button = event.target.closest("[data-choice]");
  if (!button) return;
  shield(event, button.getBoundingClientRect());
  actions[button.dataset.choice]();
});
