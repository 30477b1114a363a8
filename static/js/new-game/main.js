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
// Back refills the fields without an input event.
addEventListener("pageshow", render);
render();
