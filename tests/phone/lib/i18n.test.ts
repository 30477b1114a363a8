import assert from "node:assert/strict";
import { test } from "node:test";
import { _, andList, ngettext, useSentences } from "../../../static/js/lib/i18n.ts";

const rounds = (count) => ngettext("%(num)s round", "%(num)s rounds", count);

test("a sentence is translated and filled in, and users' text stays as it is", () => {
  useSentences("de", { "%(name)s has 100%%": "%(name)s hat 100 %%" });
  assert.equal(_("%(name)s has 100%%", { name: "$& %(name)s" }), "$& %(name)s hat 100 %");
  assert.equal(andList(["North", "East"]), "North und East");
});

test("a count picks the plural form of the catalogue's language", () => {
  const forms = { one: "%(num)s runda", few: "%(num)s rundy", many: "%(num)s rund" };
  useSentences("pl", { "%(num)s round": forms });
  assert.deepEqual([1, 3, 5, 22].map(rounds), ["1 runda", "3 rundy", "5 rund", "22 rundy"]);
});

test("French elides before a name that is filled in, and never inside one", () => {
  useSentences("fr", { team: "Équipe de %(name)s" });
  assert.deepEqual(
    ["East", "Yves", "Yann", "Sud de Est"].map((name) => _("team", { name })),
    ["Équipe d’East", "Équipe d’Yves", "Équipe de Yann", "Équipe de Sud de Est"],
  );
});

test("a missing sentence shows in English, with English plurals", () => {
  useSentences("fr", {});
  assert.equal(_("constructor"), "constructor");
  assert.deepEqual([0, 1, 2].map(rounds), ["0 rounds", "1 round", "2 rounds"]);
});
