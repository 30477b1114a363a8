import { renderEnd } from "./end.js";
import { inputs, renderNames } from "./names.js";
import { renderOptions } from "./options.js";

function render() {
  const names = inputs.map((input) => input.value.trim());
  renderNames();
  renderEnd(names.filter(Boolean).length);
  renderOptions(names);
}

addEventListener("input", render);
// Back refills the fields without an input event. Safari empties some just after pageshow.
const fields = [...document.querySelectorAll('#new-game [type="text"]')];
addEventListener("pageshow", () => {
  const values = fields.map((field) => field.value);
  setTimeout(() => {
    for (const [index, field] of fields.entries()) field.value = values[index];
    render();
  });
});
render();
