// The cards for new games: the list of decks, one deck's values, and one card of the group's own.

import { _, ngettext } from "../../../lib/i18n.ts";
import { BOXED_DECKS, type BoxedDeck, boxedDeck } from "../../../rules/boxed-decks.ts";
import { withOwnCard } from "../../../rules/card-names.ts";
import { type Card, cardIn, cardName, isTwoSided, type SideName } from "../../../rules/deck.ts";
import {
  type CardValues,
  cardsInPlay,
  changesOn,
  checkPoints,
  checkSize,
  type DeckChanges,
  sidesOf,
} from "../../../rules/house-rules.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { cardFace, sideName } from "../../shell/cards.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { Form, fold } from "../../shell/form.ts";
import { go, goBack } from "../../shell/navigation.ts";
import { bar, icon, linkRow, rowText } from "../../shell/parts.ts";
import { phone } from "../../shell/phone.ts";
import type { Screen, View } from "../../shell/router.ts";
import { pointsLabel } from "../../shell/words.ts";
import { keep, pathAfterPage, SETTINGS } from "./keeping.ts";

const DECKS = "pocket/cards";

const valuesOf = ({ code }: BoxedDeck): CardValues => phone.group().card_values?.[code] ?? {};
const changesOf = ({ code }: BoxedDeck): DeckChanges => phone.group().cards?.[code] ?? {};

function keepDeck(deck: BoxedDeck, done: string, changes: DeckChanges, values = valuesOf(deck)) {
  const group = phone.group();
  const card_values = { ...group.card_values, [deck.code]: values };
  keep({ settings: { card_values, cards: { ...group.cards, [deck.code]: changes } } }, done);
}

export const cardSettings: Screen = () => {
  const [code = "", side, card] = pathAfterPage();
  const deck = boxedDeck(code);
  if (!deck) return deckList;
  return side ? ownCardForm(deck, side, card) : valuesForm(deck);
};

function deckList(): View {
  const title = _("Card values");
  const hint = _(
    "Does your box differ? Change a card’s value, hide a card or add your own. A game that has begun keeps its cards.",
  );
  const rows = BOXED_DECKS.map((deck) =>
    linkRow(`${DECKS}/${deck.code}`, _(deck.name), inBrief(deck)),
  );
  return {
    title,
    content: [bar(title, { back: SETTINGS }), h("main.stack", h("p.hint", hint), rows)],
  };
}

function countsOf(deck: BoxedDeck): Record<"repriced" | "added" | "hidden", number> {
  const sides = Object.values(changesOf(deck));
  return {
    repriced: Object.values(valuesOf(deck)).flatMap(Object.keys).length,
    added: sides.flatMap(({ own }) => own).length,
    hidden: sides.flatMap(({ hidden }) => hidden).length,
  };
}

function inBrief(deck: BoxedDeck): string {
  const { repriced, added, hidden } = countsOf(deck);
  const parts = [
    repriced && ngettext("%(num)s value of your own", "%(num)s values of your own", repriced),
    added && ngettext("%(num)s card added", "%(num)s cards added", added),
    hidden && ngettext("%(num)s card hidden", "%(num)s cards hidden", hidden),
  ];
  return parts.filter(Boolean).join(" · ") || _("As printed");
}

const face = (card: Card): Tag =>
  h("span.card", { class: `tone-${card.tone}`, "aria-hidden": true }, cardFace(card));

/** Its fields are named "SIDE.CARD" and "hide.SIDE.CARD". */
function valuesForm(deck: BoxedDeck): () => View {
  const [form, sides] = [new Form("values"), sidesOf(deck.cards)];
  form.offered = () => {
    const [values, changes] = [valuesOf(deck), changesOf(deck)];
    const fields = sides.flatMap(([side, cards]) =>
      cards.flatMap(({ code, points }) => [
        [`${side}.${code}`, `${values[side]?.[code] ?? points}`],
        [`hide.${side}.${code}`, changesOn(changes, side).hidden.includes(code) ? "y" : ""],
      ]),
    );
    return Object.fromEntries(fields);
  };

  /** Stores what `fields` holds. An empty field means the printed value. */
  function store(fields: Form, done: string): void {
    const [values, changes]: [CardValues, DeckChanges] = [{}, {}];
    for (const [side, cards] of sides) {
      for (const { code, points: printed } of cards) {
        const points = fields.number(`${side}.${code}`) ?? printed;
        checkPoints(points, `${side}.${code}`);
        if (points !== printed) values[side] = { ...values[side], [code]: points };
      }
      const hidden = cards.map(({ code }) => code).filter((c) => fields.value(`hide.${side}.${c}`));
      changes[side] = { ...changesOn(changesOf(deck), side), hidden };
    }
    checkSize(cardsInPlay(deck.cards, values, changes));
    keepDeck(deck, done, changes, values);
  }

  function save(fields = form, done = _("Saved for new games")): void {
    store(fields, done);
    goBack(DECKS);
  }

  /** The way to an own card saves what was typed, so that none of it is lost. */
  const toCard = (path: string) => () =>
    form.attempt(() => {
      if (Object.keys(form.typed).length) store(form, _("Card values saved"));
      go(`${DECKS}/${deck.code}/${path}`);
    });

  function ownRow(side: SideName, card: Card): Tag {
    const detail = [pointsLabel(card.points), isTwoSided(deck) && ` · ${sideName(side)}`];
    const onclick = toCard(`${side}/${card.code}`);
    return h(
      "button.row.own-card",
      { onclick },
      face(card),
      rowText(card.name, detail),
      icon("forward"),
    );
  }

  function sideFields([side, cards]: (typeof sides)[number]): Tag {
    const field = (card: Card) => valueField(form, `${side}.${card.code}`, card);
    const numbers = [..."0123456789"].flatMap((digit) => cardIn(cards, digit) ?? []);
    return h(
      "fieldset.stack",
      isTwoSided(deck) ? h("legend", sideName(side)) : h("legend.unseen", _("Card values")),
      cards.filter((card) => !numbers.includes(card)).map(field),
      numbers.length > 0 && fold(_("Number cards"), "", numbers.map(field)),
    );
  }

  return () => {
    const { repriced, hidden } = countsOf(deck);
    const reset = () => save(new Form("printed"), _("Printed values restored"));
    const main = h(
      "main.stack",
      deck.caveats.length > 0 && h("p.hint", deck.caveats.map((each) => _(each)).join(" ")),
      sidesOf(cardsInPlay(deck.cards, {}, changesOf(deck))).map(([side, cards]) =>
        cards.filter(({ own }) => own).map((card) => ownRow(side, card)),
      ),
      h("button.button", { onclick: toCard("new") }, _("Add a card")),
      form.around(save, sides.map(sideFields)),
      repriced + hidden > 0 &&
        h("button.button", { onclick: reset }, _("Back to the printed values")),
    );
    const heading = bar(_(deck.name), { subtitle: _("Card values for new games"), back: DECKS });
    return {
      title: _("Card values"),
      content: [heading, main],
      dock: form.submitButton(_("Save")),
    };
  };
}

function valueField(form: Form, name: string, card: Card): Tag {
  const { points } = card;
  const isHidden = Boolean(form.value(`hide.${name}`));
  const hide = {
    type: "checkbox",
    checked: isHidden,
    onchange: () => form.set(`hide.${name}`, isHidden ? "" : "y"),
    "aria-label": _("Hide %(card)s", { card: cardName(card) }),
  };
  const printed = form.value(name) !== `${points}` && _("Printed: %(points)s", { points });
  return h(
    "div.card-value",
    face(card),
    h("label", { for: name }, cardName(card), printed && [" ", h("small", printed)]),
    form.input(name, { inputmode: "numeric", placeholder: points }),
    h("label.hide", h("input", hide), _("Hide")),
    form.error(name),
  );
}

/** For the card with that code on that side, or else for a new one. */
function ownCardForm(deck: BoxedDeck, onSide: string, code?: string): () => View {
  const was = changesOn(changesOf(deck), onSide as SideName).own.find((each) => each.code === code);
  const typed = was && { name: was.name, points: `${was.points}`, side: onSide };
  const form = new Form("card", typed ?? { side: isTwoSided(deck) ? "" : "light" });
  const back = `${DECKS}/${deck.code}`;
  const side = () => form.value("side") as SideName;

  function save(): void {
    if (!side()) throw new Refusal(_("Say which side the card is on: light or dark."), "side");
    const card = { code: was?.code, name: form.value("name"), points: form.number("points") ?? -1 };
    keepDeck(
      deck,
      _("Saved for new games"),
      withOwnCard(deck.cards, changesOf(deck), side(), card),
    );
    goBack(back);
  }

  function remove(): void {
    const { own, hidden } = changesOn(changesOf(deck), side());
    const rest = { own: own.filter((each) => each.code !== code), hidden };
    const changes = { ...changesOf(deck), [side()]: rest };
    checkSize(cardsInPlay(deck.cards, {}, changes));
    keepDeck(deck, _("%(name)s removed", { name: was?.name ?? "" }), changes);
    goBack(back);
  }

  const sideChoice = (): Child =>
    h(
      "fieldset.choices",
      h("legend", _("Which side is it on?")),
      sidesOf(deck.cards).map(([name]) => form.radio("side", name, sideName(name))),
      form.error("side"),
    );

  return () => {
    const title = was?.name ?? _("Add a card");
    const fields = [
      form.field("name", _("Name")),
      form.numberField("points", _("Points")),
      isTwoSided(deck) && !was && sideChoice(),
    ];
    const onclick = () => form.attempt(remove);
    const main = h(
      "main.stack",
      form.around(save, fields),
      was && h("button.button.danger", { onclick }, _("Remove card")),
    );
    const heading = bar(title, { subtitle: _(deck.name), back });
    return { title, content: [heading, main], dock: form.submitButton(_("Save")) };
  };
}
