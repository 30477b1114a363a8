// A tournament's overview.
import { followPage } from "./parts/live.ts";

const PAGE_MS = 8000;

let touchedAt = -Infinity;

/** On a TV, a list that is too long for the screen shows one screenful after the other. */
function turnPages(): void {
  for (const list of document.querySelectorAll<HTMLElement>(".tv [data-pages]")) {
    const hidden = list.scrollHeight - list.clientHeight;
    if (hidden < 2 || performance.now() - touchedAt < 2 * PAGE_MS) continue;
    const top = list.scrollTop >= hidden - 1 ? 0 : list.scrollTop + list.clientHeight * 0.85;
    list.scrollTo({ top });
  }
}

const isCut = (box: Element) => box.scrollWidth > box.clientWidth;
const overflows = (box: Element) => box.scrollHeight > box.clientHeight || isCut(box);

/** On a TV, each list gets the largest text with which it still fits. The style sets the limits. */
function fillTheScreen(): void {
  for (const list of document.querySelectorAll<HTMLElement>(".tv [data-pages]")) {
    const top = list.scrollTop;
    let [fits, tooLarge] = [0, 4];
    while (tooLarge - fits > 0.03) {
      const size = (fits + tooLarge) / 2;
      list.style.setProperty("--fitting", `${size}rem`);
      if (overflows(list) || [...list.querySelectorAll(".who")].some(isCut)) tooLarge = size;
      else fits = size;
    }
    list.style.setProperty("--fitting", `${fits}rem`);
    list.scrollTop = top;
  }
}

for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(type, () => {
    touchedAt = performance.now();
  });
}
for (const type of ["load", "resize", "redrawn"]) addEventListener(type, fillTheScreen);
setInterval(turnPages, PAGE_MS);
followPage();
