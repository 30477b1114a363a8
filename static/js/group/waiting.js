// Rounds that wait on this phone are not in a game's totals yet, and would look lost.
import { element } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { keysUnder } from "../lib/storage.js";

for (const game of new Set(keysUnder("waiting:").map((key) => key.split(":")[1]))) {
  const hint = _("Rounds are waiting on this phone. Open the game to send them.");
  const row = document.querySelector(`a[href$="/${game}"] .row-text`);
  row?.append(element("span", { class: "error" }, hint));
}
