import { byId, element } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { shield } from "../lib/shield.js";
import { nameOf, state } from "./state.js";

const SHOWN_MS = 20000;
let timer = setTimeout(clearToast, SHOWN_MS);

export function clearToast() {
  clearTimeout(timer);
  byId("toast").replaceChildren();
}

export function toast(message, undo) {
  function onclick(event) {
    shield(event, event.currentTarget.getBoundingClientRect());
    clearToast();
    undo();
  }
  clearToast();
  const button = undo && element("button", { onclick }, _("Undo"));
  byId("toast").append(element("div", { class: "toast" }, element("span", {}, message), button));
  timer = setTimeout(clearToast, SHOWN_MS);
}

export function toastSaved({ number, out, points }, undo) {
  const scored = _("%(name)s scored %(points)s", { name: nameOf(out), points: points[out] });
  toast(state.game.method === "A" ? scored : _("Round %(number)s saved", { number }), undo);
}
