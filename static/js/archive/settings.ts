// A group's name, cards, saved bonuses and seasons, from an archive.
// scorekeeper/exchange/importing/apply.py does the same for a server.

import type { Season } from "../review/list.ts";
import { boxedDeck } from "../rules/boxed-decks.ts";
import { checkNames } from "../rules/card-names.ts";
import { type Cards, cardIn, type SideName } from "../rules/deck.ts";
import { MOST_POINTS } from "../rules/hands.ts";
import {
  cardsInPlay,
  checkPoints,
  checkSize,
  cleanBonuses,
  cleanCard,
  type DeckChanges,
  MOST_OWN_CARDS,
  MOST_SAVED,
  sidesOf,
  withFaces,
} from "../rules/house-rules.ts";
import { cleanLine, LONGEST_SEASON_NAME, nameKey } from "../rules/names.ts";
import { isBetween } from "../rules/numbers.ts";
import { newId } from "../store/ids.ts";
import { checkFields } from "./check.ts";
import {
  type Archive,
  isBlank,
  LONGEST_GROUP_NAME,
  type Settings,
  withoutBlanks,
} from "./format.ts";

/** Throws if any of it is damaged. */
export function settingsIn({ group, sections }: Archive): Settings {
  const [card_values, bonuses] = [group?.card_values ?? {}, group?.adjustments ?? []];
  for (const [deck, values] of Object.entries(card_values)) {
    for (const [side, points] of Object.entries(values)) {
      const printed = printedCards(deck).sides[side as SideName] ?? [];
      const fits = ([code, value]: [string, number]) =>
        cardIn(printed, code) && isBetween(value, 0, MOST_POINTS);
      checkFields({ card_values: Object.entries(points).every(fits) });
    }
  }
  checkFields({ adjustments: bonuses.every(({ helps }) => typeof helps === "boolean") });
  const cards = Object.entries(group?.cards ?? {}).map(([deck, changes]) => [
    deck,
    checkedChanges(printedCards(deck), changes),
  ]);
  return {
    name: cleanLine(group?.name ?? "", LONGEST_GROUP_NAME, "name"),
    card_values,
    cards: Object.fromEntries(cards),
    bonuses: cleanBonuses(bonuses),
    seasons: (sections?.seasons ?? []).map(checkedSeason),
  };
}

function printedCards(deck: string): Cards {
  const printed = boxedDeck(deck)?.cards;
  checkFields({ deck: Boolean(printed) });
  return printed as Cards;
}

function checkedChanges(printed: Cards, changes: DeckChanges): DeckChanges {
  const sides = Object.entries(changes).map(([name, { own, hidden }]) => {
    const codes = printed.sides[name as SideName]?.map(({ code }) => code) ?? [];
    checkFields({ cards: codes.length > 0 && own.length <= MOST_OWN_CARDS && areDistinct(own) });
    return [name, { own: own.map(cleanCard), hidden: codes.filter((c) => hidden.includes(c)) }];
  });
  const checked = Object.fromEntries(sides);
  checkSize(cardsInPlay(printed, {}, checked));
  checkNames(printed, checked);
  return checked;
}

const areDistinct = (cards: readonly { code: string }[]): boolean =>
  new Set(cards.map(({ code }) => code)).size === cards.length;

/** A game's own deck. Only its codes, its points and its own cards' names are taken. */
export function checkedCards(given: Cards): Cards {
  const sides = sidesOf(printedCards(given.code)).map(([name, printed]) => {
    const side = given.sides[name] ?? [];
    const own = side.filter(({ code }) => !cardIn(printed, code)).map(cleanCard);
    checkFields({ cards: side.length > 0 && own.length <= MOST_OWN_CARDS && areDistinct(side) });
    const known = [...printed, ...withFaces(own)];
    for (const { points } of side) checkPoints(points, "cards");
    return [name, side.map(({ code, points }) => ({ ...cardIn(known, code), points }))];
  });
  return { code: given.code, sides: Object.fromEntries(sides) };
}

function checkedSeason(season: Omit<Season, "id">): Season {
  const { from, to, by = "wins", zone = "UTC" } = season;
  const name = cleanLine(season.name, LONGEST_SEASON_NAME, "name");
  const isDay = (day: string) => new Date(day).toISOString().slice(0, 10) === day;
  checkFields({
    name: name !== "",
    from: isDay(from),
    to: isDay(to) && from <= to,
    by: ["wins", "places", "rating"].includes(by),
    zone: Boolean(new Intl.DateTimeFormat("en", { timeZone: zone })),
  });
  return { id: newId(), name, from, to, by, zone };
}

/** What a copy adds to our settings. As in a group, it fills only what we have not set. */
export function takeSettings(ours: Settings, theirs: Settings): Partial<Settings> {
  const { bonuses, seasons = [] } = ours;
  const allBonuses = united(bonuses, theirs.bonuses, (each) => each.reason).slice(0, MOST_SAVED);
  const allSeasons = united(seasons, theirs.seasons ?? [], (each) => each.name);
  function decks<T>(our?: Record<string, T>, their?: Record<string, T>) {
    const further = Object.entries(withoutBlanks(their)).filter(([deck]) =>
      isBlank(our?.[deck] ?? {}),
    );
    return further.length > 0 && { ...our, ...Object.fromEntries(further) };
  }
  const taken = {
    name: !ours.name && theirs.name,
    card_values: decks(ours.card_values, theirs.card_values),
    cards: decks(ours.cards, theirs.cards),
    bonuses: allBonuses.length > bonuses.length && cleanBonuses(allBonuses),
    seasons:
      allSeasons.length > seasons.length && allSeasons.sort((a, b) => b.to.localeCompare(a.to)),
  };
  return Object.fromEntries(Object.entries(taken).filter(([, value]) => value));
}

/** Ours, and those of theirs whose names are free. */
function united<T>(ours: readonly T[], theirs: readonly T[], name: (item: T) => string): T[] {
  const byName = new Map<string, T>();
  for (const item of [...ours, ...theirs]) {
    if (!byName.has(nameKey(name(item)))) byName.set(nameKey(name(item)), item);
  }
  return [...byName.values()];
}
