// Copy and Share, beside each link that is meant for another device.
import { _ } from "../lib/language.js";

const CONFIRMATION_MS = 2500;

async function copy(address) {
  getSelection().selectAllChildren(address);
  try {
    await navigator.clipboard.writeText(address.textContent);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but may still copy what is selected.
    return document.execCommand("copy");
  }
}

function offerCopy(button, address) {
  const label = button.textContent;
  button.hidden = !navigator.clipboard && !document.queryCommandSupported?.("copy");
  button.addEventListener("click", async () => {
    button.textContent = (await copy(address)) ? _("Copied") : _("Copy the selected text");
    setTimeout(() => button.replaceChildren(label), CONFIRMATION_MS);
  });
}

function offerShare(button, address) {
  button.hidden = !navigator.share;
  button.addEventListener("click", () => {
    navigator
      .share({ url: address.textContent })
      .catch((reason) => console.info("Not shared", reason));
  });
}

for (const link of document.querySelectorAll(".shared")) {
  const address = link.querySelector(".address");
  offerCopy(link.querySelector("[data-copy]"), address);
  offerShare(link.querySelector("[data-share]"), address);
}
