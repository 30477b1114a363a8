// The import pages: tells the server this phone's time zone, and takes games that the pocket
// edition hands over. They come in the fragment, as an HTTPS page cannot post to plain HTTP.

import { loadSentences } from "../lib/i18n.ts";
import { offerExport } from "./parts/exports.ts";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const form = document.querySelector<HTMLFormElement>("form[enctype]");

function fill(name: string, value: string): void {
  const field = form?.elements.namedItem(name);
  if (field instanceof HTMLInputElement) field.value = value;
}

function takeGames(): void {
  const games = new URLSearchParams(location.hash.slice(1)).get("games");
  if (!games) return;
  // Or Back from the preview would send them again.
  history.replaceState(null, "", location.pathname);
  fill("carried", games);
  form?.submit();
}

// A preview is the answer to a form. This makes it a plain visit in the history, so that going
// Back to it shows the import page and does not offer to send the form again.
if (form?.id === "import") history.replaceState(null, "", location.href);
// A tick changes the games, and Import stores only what was shown. So it shows them at once.
for (const tick of document.querySelectorAll("#import input[type=checkbox]")) {
  tick.addEventListener("change", () => form?.submit());
}
fill("zone", zone);
for (const link of document.querySelectorAll<HTMLAnchorElement>("a[download]")) {
  const address = new URL(link.href);
  address.searchParams.set("zone", zone);
  link.href = address.href;
  offerExport(link);
}
addEventListener("hashchange", takeGames);
takeGames();
loadSentences();
