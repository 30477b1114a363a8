// The end follows the method, the deck and the players until someone sets it.
import { byId } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";

const form = byId("new-game");
const {
  target,
  rounds,
  minutes,
  method,
  deck,
  rotating,
  offered_end: offered,
  chosen_for: chosenFor,
} = form.elements;
const signature = () => [target, rounds, minutes].map((field) => field.value).join("/");
// After Back, Firefox would refill these two, but not the fields that they describe.
for (const field of [offered, chosenFor]) field.setAttribute("autocomplete", "off");
let chosen = chosenFor.value ? offered.value : null;

function defaultEnd(playerCount) {
  if (method.value !== "B-seat") return `${deck.selectedOptions[0].dataset.target}//`;
  const lap = rotating.checked ? Math.max(playerCount, 1) : 1;
  return `/${Math.ceil(form.dataset.seatRounds / lap) * lap}/`;
}

export function renderEnd(playerCount) {
  if (signature() === offered.value) {
    offered.value = chosenFor.value === method.value ? chosen : defaultEnd(playerCount);
    [target.value, rounds.value, minutes.value] = offered.value.split("/");
  } else {
    // From now on the fields are the table's own choice.
    [offered.value, chosenFor.value, chosen] = ["", "", null];
  }
  const parts = [
    target.value && _("to %(target)s", { target: target.value }),
    rounds.value && ngettext("%(num)s round", "%(num)s rounds", Number(rounds.value) || 0),
    minutes.value && _("%(minutes)s min", { minutes: minutes.value }),
  ];
  byId("end-label").textContent = parts.filter(Boolean).join(" · ") || _("no end");
}
