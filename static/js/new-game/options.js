// More options: players by their names, and what is chosen in the closed line.
import { byId } from "../lib/dom.js";
import { _ } from "../lib/language.js";

const FEWEST_FOR_TEAMS = 3;
const { dealer, deck, knockout, method } = byId("new-game").elements;
const teams = [...document.querySelectorAll(".teams select")];
const seats = teams.map((_select, seat) => dealer.querySelector(`[value="${seat}"]`));

export function renderOptions(names) {
  const teamsPossible = names.filter(Boolean).length >= FEWEST_FOR_TEAMS;
  byId("teams-hint").hidden = teamsPossible;
  teams.forEach((select, seat) => {
    const name = names[seat];
    select.parentElement.hidden = !name || !teamsPossible;
    if (select.parentElement.hidden) select.value = "";
    select.labels[0].textContent = _("Team of %(name)s", { name });
  });
  renderDealers(names);
  const chosen = [
    deck.value !== "classic" && deck.selectedOptions[0].textContent,
    knockout.checked && method.value === "B-hand" && _("Knockout"),
    teams.some((select) => select.value) && _("Teams"),
  ];
  byId("options-label").textContent = chosen.filter(Boolean).join(" · ");
}

/** Empty seats are taken out, since Safari shows a hidden option as a blank row. */
function renderDealers(names) {
  const chosen = dealer.value;
  seats.forEach((option, seat) => {
    option.textContent = names[seat];
    option.remove();
  });
  dealer.append(...seats.filter((option) => option.textContent));
  dealer.value = chosen;
  if (dealer.selectedIndex < 0) dealer.value = "";
}
