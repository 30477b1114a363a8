// Hands the games to a group's import page. An HTTPS page cannot post to a server on plain HTTP,
// but it can go there, so they travel in the address's fragment. pages/import.ts takes them out.

import { canCompress, LONGEST_FRAGMENT, packed } from "../../../archive/link.ts";
import { _, ngettext } from "../../../lib/i18n.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { h, redraw, type Tag } from "../../shell/elements.ts";
import { Form } from "../../shell/form.ts";
import { go } from "../../shell/navigation.ts";
import { bar } from "../../shell/parts.ts";
import { phone } from "../../shell/phone.ts";
import type { Screen } from "../../shell/router.ts";
import { copyButtons } from "../saving.ts";
import { SETTINGS } from "./keeping.ts";

/** Set when the games did not fit into an address. */
let importPage: string | null = null;

const playedGames = () => phone.allGames().filter((game) => game.rounds.length);

export const knownLink = (): string => phone.preference("group-link") ?? "";

export const needsServer = (): string =>
  _("This needs a group on a Scorekeeper server that someone runs.");

export async function sendTo(link: string): Promise<void> {
  await phone.loadGames();
  const games = canCompress() && (await packed(phone.archiveOf(playedGames())));
  const page = `${link}import-export`;
  // Leaving the page would call off a write.
  await phone.stored();
  if (games && games.length <= LONGEST_FRAGMENT) return location.assign(`${page}#games=${games}`);
  importPage = page;
  go("pocket/send", { replace: location.hash.endsWith("send") });
  redraw();
}

/** The group's own link, from that of any of its pages. */
function groupLinkIn(pasted: string): string {
  const [found] = /https?:\/\/[^\s/?#@]+(\/[^\s/?#]+)*?\/g\/[\w-]+/i.exec(pasted) ?? [];
  if (found) return `${found}/`;
  throw new Refusal(
    _("That is not a group’s link. Copy the whole link from the group’s Settings."),
    "link",
  );
}

export const send: Screen = ({ signal }) => {
  const form = new Form("send", { link: knownLink() });
  signal.addEventListener("abort", () => {
    importPage = null;
  });

  function submit(): void {
    const link = groupLinkIn(form.value("link"));
    phone.prefer("group-link", link);
    sendTo(link);
  }

  return () => {
    const input = form.input("link", {
      inputmode: "url",
      autocapitalize: "off",
      spellcheck: "false",
    });
    const hint = _("Anyone in the group finds it under Settings, and can send it to you.");
    const what = ngettext(
      "Your group’s page opens and shows %(num)s game before anything is stored.",
      "Your group’s page opens and shows %(num)s games before anything is stored.",
      phone.list().games.filter((game) => game.rounds).length,
    );
    const fields = [
      h("p", needsServer()),
      form.field("link", _("The group’s link"), input, hint),
      h("p", what, " ", _("Games that the group has already are not doubled.")),
    ];
    return {
      title: _("Send to my group"),
      content: [
        bar(_("Send to my group"), { back: SETTINGS }),
        h("main", importPage ? asFile(importPage) : form.around(submit, fields)),
      ],
      dock: !importPage && form.submitButton(_("Send")),
    };
  };
};

const asFile = (page: string): Tag =>
  h(
    "div.stack",
    h(
      "p.box",
      _(
        "These games do not fit into a link. Save a copy, then choose it on your group’s import page.",
      ),
    ),
    copyButtons("button.button", _("Save a copy"), playedGames),
    h("a.button", { href: page }, _("Open the import page")),
  );
