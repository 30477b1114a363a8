// On plain HTTP a phone has neither Web Share nor the clipboard API, so each has a fallback.
import { byId, element } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { drawResult } from "./picture.js";

const TOAST_MS = 3000;
const said = (selector) => document.querySelector(selector).textContent.trim();
const style = (node, name) => getComputedStyle(node).getPropertyValue(name).trim();

function colourOf(number) {
  const sample = byId("words").appendChild(element("span", { class: `colour-${number}` }));
  return style(sample, "--player");
}

function tell(message) {
  const toast = element("div", { class: "toast" }, message);
  byId("toast").replaceChildren(toast);
  setTimeout(() => toast.remove(), TOAST_MS);
}

function offerSharing(button, content) {
  button.hidden = !navigator.canShare?.(content);
  button.addEventListener("click", async () => {
    try {
      await navigator.share(content);
    } catch (error) {
      if (error.name !== "AbortError") tell(_("This browser could not share it."));
    }
  });
}

const words = {
  heading: said("#heading"),
  caption: said("#verdict small"),
  winners: said("#verdict span"),
  facts: said("#verdict p"),
  remark: said("#remark"),
  colour: style(byId("verdict"), "background-color"),
};
drawResult(byId("picture"), JSON.parse(byId("result").textContent), words, colourOf);

byId("picture").toBlob((blob) => {
  const [save, share] = [byId("save-picture"), byId("share-picture")];
  save.href = URL.createObjectURL(blob);
  offerSharing(share, { files: [new File([blob], save.download, { type: blob.type })] });
  save.classList.toggle("primary", share.hidden);
}, "image/png");

const text = byId("text");
// The first line holds the date, which only the phone knows in its own zone.
text.value = [words.heading, ...text.value.trim().split("\n").slice(1)].join("\n");
offerSharing(byId("share-text"), { text: text.value });

byId("copy-text").addEventListener("click", ({ target }) => {
  text.focus({ preventScroll: true });
  text.setSelectionRange(0, text.value.length);
  if (!document.execCommand("copy")) return tell(_("The text is selected. Copy it from there."));
  text.setSelectionRange(0, 0);
  target.focus();
  tell(_("Copied"));
});
