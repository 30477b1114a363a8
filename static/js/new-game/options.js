// More options: players by their names, and what is chosen in the closed line.
import { byId } from "../lib/dom.js";
import { _ } from "../lib/language.js";

const FEWEST_FOR_TEAMS = 3;
const { dealer, deck, knockout, method } = byId("new-game").elements;
const teams = [...document.querySelectorAll(".teams select")];

export function renderOptions(names) {
  const teamsPossible = names.filter(Boolean).length >= FEWEST_FOR_TEAMS;
  byId("teams-hint").hidden = teamsPossible;
  teams.forEach((select, seat) => {
    const name = names[seat];
    select.parentElement.hidden = !name || !teamsPossible;
    if (select.parentElement.hidden) select.value = "";
    select.labels[0].textContent = _("Team of %(name)s", { name });
    const option = dealer.querySelector(`[value="${seat}"]`);
    Object.assign(option, { textContent: name, hidden: !name, disabled: !name });
  });
  if (dealer.selectedOptions[0].disabled) dealer.value = "";
  const chosen = [
    deck.value !== "classic" && deck.selectedOptions[0].textContent,
    knockout.checked && method.value === "B-hand" && _("Knockout"),
    teams.some((select) => select.value) && _("Teams"),
  ];
  byId("options-label").textContent = chosen.filter(Boolean).join(" · ");
}
