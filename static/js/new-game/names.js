// The seats: known players by a tap, new ones typed, and always one more to fill.
import { byId } from "../lib/dom.js";

const SEATS_AT_FIRST = 4;
export const inputs = [...document.querySelectorAll(".name input")];
const chips = [...document.querySelectorAll(".known button")];

const seatOf = (name) =>
  inputs.find((input) => input.value.trim().toLowerCase() === name.toLowerCase());

export function renderNames() {
  const filled = inputs.findLastIndex((input) => input.value) + 1;
  inputs.forEach((input, index) => {
    input.parentElement.classList.remove("spare");
    input.parentElement.hidden = index >= Math.max(SEATS_AT_FIRST, filled + 1);
  });
  for (const chip of chips) chip.setAttribute("aria-pressed", Boolean(seatOf(chip.dataset.name)));
}

for (const chip of chips) {
  chip.addEventListener("click", () => {
    const taken = seatOf(chip.dataset.name);
    const seat = taken ?? inputs.find((input) => !input.value);
    byId("table-full").hidden = Boolean(seat);
    if (!seat) return;
    seat.value = taken ? "" : chip.dataset.name;
    seat.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

inputs.forEach((input, index) => {
  input.addEventListener("keydown", (event) => {
    // Enter goes on to the next name. On an empty seat it starts the game.
    if (event.key !== "Enter" || event.isComposing || !input.value || !inputs[index + 1]) return;
    event.preventDefault();
    inputs[index + 1].focus();
  });
});
