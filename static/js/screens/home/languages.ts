// The choice of language, which needs no server. The pocket edition keeps it with its games. Under
// a server it is a cookie, so that the server's own pages follow.
import { _, canSpeak, currentLanguage, loadSentences } from "../../lib/i18n.ts";
import { boot } from "../shell/boot.ts";
import { type Child, h, redraw, type Tag } from "../shell/elements.ts";
import { fold } from "../shell/form.ts";
import { icon } from "../shell/parts.ts";
import { phone } from "../shell/phone.ts";
import { toast } from "../shell/toast.ts";

const COOKIE = "scorekeeper_language";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The globe shows the way to someone who cannot read the page. */
const heading = (): Child => [icon("globe"), _("Language")];

export const languageSection = (): Child => [h("h2.with-icon", heading()), languageButtons()];

export const languageLine = (): Tag =>
  fold(h("b.with-icon", heading()), boot.languages[currentLanguage()] ?? "", languageButtons());

function languageButtons(): Tag {
  const buttons = Object.entries(boot.languages).map(([lang, name]) => {
    const isChosen = lang === currentLanguage();
    return h("button.pill", { lang, "aria-pressed": isChosen, onclick: () => choose(lang) }, name);
  });
  return h("div.languages", buttons);
}

async function choose(code: string): Promise<void> {
  if (!(await canSpeak(code))) return toast(_("That needs a connection."));
  if (boot.edition === "pocket") phone.prefer("language", code);
  else {
    const path = boot.edition === "first" ? boot.root : boot.root.replace(/g\/[\w-]+\/$/, "");
    // biome-ignore lint/suspicious/noDocumentCookie: Plain HTTP has no Cookie Store API.
    document.cookie = `${COOKIE}=${code.replace("-", "_")}; path=${path}; max-age=${YEAR_SECONDS}`;
  }
  await loadSentences(code);
  redraw();
}

/** A stored document may be older than the choice, and the pocket edition's has no language. */
export function chosenLanguage(): string {
  const offered = Object.keys(boot.languages);
  const cookie = new RegExp(`${COOKIE}=(\\w+)`).exec(document.cookie)?.[1]?.replace("_", "-");
  const wanted = navigator.languages.map((tag) => nearest(tag.toLowerCase(), offered));
  const candidates =
    boot.edition === "pocket" ? [phone.preference<string>("language"), ...wanted] : [cookie];
  return candidates.find((code) => offered.includes(code ?? "")) ?? document.documentElement.lang;
}

/** Another region's Portuguese serves a reader better than English does. */
function nearest(tag: string, offered: readonly string[]): string | undefined {
  const variants = offered.filter((each) => each.split("-")[0] === tag.split("-")[0]);
  return variants.find((each) => each.toLowerCase() === tag) ?? variants[0];
}
