// The small parts that several screens for looking back share.

import { _, currentLanguage, ngettext } from "../../lib/i18n.ts";
import { localTime } from "../../lib/times.ts";
import { OWN_KEY } from "../../review/feats.ts";
import { type GameList, memberOf } from "../../review/list.ts";
import { dayOf } from "../../review/periods.ts";
import { counts, type Summary } from "../../review/summary.ts";
import { BOXED_DECKS, boxedDeck } from "../../rules/boxed-decks.ts";
import type { Card } from "../../rules/deck.ts";
import type { Player, PlayerId } from "../../rules/game.ts";
import { METHODS, type Method } from "../../rules/methods.ts";
import { gameRow } from "../home/games.ts";
import { boot } from "../shell/boot.ts";
import { smallCard } from "../shell/cards.ts";
import { type Child, h, type Tag } from "../shell/elements.ts";
import { currentPlace, href, stayAt } from "../shell/navigation.ts";
import { icon } from "../shell/parts.ts";
import { phone } from "../shell/phone.ts";
import { isolated, namesOf, roundsLabel } from "../shell/words.ts";

export type Query = Record<string, string | null | undefined>;

/** Values that are empty are left out. */
export function withQuery(path: string, values: Query): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) if (value) query.set(name, value);
  return `${query}` ? `${path}?${query}` : path;
}

export const gamesLabel = (games: number): string =>
  ngettext("%(num)s game", "%(num)s games", games);

export const winsLabel = (wins: number, winners = 1): string =>
  winners > 1
    ? ngettext("%(num)s win each", "%(num)s wins each", wins)
    : ngettext("%(num)s win", "%(num)s wins", wins);

export const methodLabel = (method: Method): string => _(METHODS[method].label);

export const deckName = (code: string): string => _(boxedDeck(code)?.name ?? code);

export const percent = (share: number): string =>
  share.toLocaleString(currentLanguage(), { style: "percent" });

/** Parts that are empty are left out. */
export const dotted = (...parts: (string | false | 0 | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

export const membersOf = (list: Pick<GameList, "players">, ids: readonly PlayerId[]): Player[] =>
  ids.map((id) => memberOf(list, id));

/** A shared win has no player's colour. */
export const soleColour = ([first, second]: readonly Player[]): number | null =>
  first && !second ? first.colour : null;

export const colourClass = (colour: number | null): string =>
  colour === null ? "" : `colour-${colour}`;

/** Who won or leads, above a line of facts. */
export function hero(caption: string, first: readonly Player[], facts: Child, style = ""): Tag {
  const names = namesOf(first);
  const classes = [style, colourClass(soleColour(first)), names.length > 11 ? "crowded" : ""];
  return h(
    "div.hero",
    { class: classes.join(" ") },
    h("h2", h("small", caption), " ", h("span", names)),
    h("p", facts),
  );
}

export const figures = (...pairs: ([label: string, value: Child] | false)[]): Tag =>
  h(
    "dl.figures",
    pairs.map((pair) => pair && h("div", h("dt", pair[0]), h("dd", pair[1]))),
  );

export const linkRow = (path: string, label: Child): Tag =>
  h("a.row", { href: href(path) }, h("span.row-text", label), icon("forward"));

export const joined = (selector: "ol" | "ul", rows: readonly Child[]): Tag =>
  h(
    `${selector}.joined`,
    rows.map((row) => h("li", row)),
  );

export const groupName = (): string =>
  isolated(phone.group().name || boot.group.name) || _("Our games");

export function dateOf(game: Summary, withYear = false): string {
  const day = dayOf(game);
  return day ? localTime(day, withYear ? "date" : "day") : _("No date");
}

/** A game that is finished and has rounds opens to how it went, and any other to its board. */
export const gamePath = ({ id, finished, rounds }: Summary): string =>
  finished && rounds ? `games/${id}/story` : `games/${id}`;

/** It names its method unless that is the `usual` one. */
export function pastGame(game: Summary, usual?: Method, first?: string | false): Tag {
  const facts = dotted(
    first,
    game.dating === "time" && localTime(new Date(game.start).toISOString(), "clock"),
    !game.rounds && counts(game) ? _("Result only") : roundsLabel(game.rounds),
    game.method !== usual && methodLabel(game.method),
  );
  return gameRow(game, gamePath(game), facts);
}

const ROWS_AT_ONCE = 20;

/** How many games a long list shows. Back finds it as long as it was. */
export const rowsShown = (): number => stayAt(currentPlace()).rows ?? ROWS_AT_ONCE;

export function olderGames(): Tag {
  function onclick(): void {
    stayAt(currentPlace()).rows = rowsShown() + ROWS_AT_ONCE;
  }
  return h("button.button", { key: "older", onclick }, _("Older games"));
}

export const newGameLink = (): Tag => h("a.button.primary", { href: href("new") }, _("New game"));

export function empty(title: string, sentence: string, wayOn?: Child): Tag {
  const fan = h("span.fan", { "aria-hidden": true }, ["skip", "wild", "reverse"].map(cardWithKey));
  return h("div.empty", { key: "empty" }, fan, h("h2", title), h("p", sentence), wayOn);
}

const BOXED_CARDS = new Map(
  BOXED_DECKS.flatMap(({ cards }) => Object.values(cards.sides).flat()).map((c) => [c.code, c]),
);

/** One of the `cardKeys` that the statistics keep. */
export function cardWithKey(key: string): Tag {
  const card = BOXED_CARDS.get(key);
  return card ? shownCard(card) : namedCard(key.replace(OWN_KEY, ""));
}

/** A group's own card shows its whole name, since nobody remembers its initials later. */
export const shownCard = (card: Card): Tag => (card.own ? namedCard(card.name) : smallCard(card));

const namedCard = (name: string): Tag => h("span.card.tone-wild.named", name);
