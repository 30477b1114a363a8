// Games as an archive that the server imports. It stays format 1 unless a game needs more.
import { boxedDeck } from "../rules/boxed-decks.ts";
import { type Cards, cardIn, isTwoSided, sideOf } from "../rules/deck.ts";
import {
  datingOf,
  type Game,
  type Hand,
  type Participant,
  type PlayerId,
  type Round,
  roundsUpTo,
  seatOrder,
  type TieBreak,
} from "../rules/game.ts";
import { sidesOf } from "../rules/house-rules.ts";
import { replay } from "../rules/replay.ts";
import { everyoneAt, stillIn } from "../rules/seating.ts";
import { ancestryOf } from "./ancestry.ts";
import {
  type Archive,
  type ArchivedGame,
  type ArchivedHand,
  type ArchivedPlayer,
  type ArchivedRound,
  FIRST_DECKS,
  FIRST_METHODS,
  FORMAT,
  type KeptGame,
  type Library,
  originOf,
  SEATS_IN_VERSION_2,
  type Settings,
  withoutBlanks,
} from "./format.ts";
import { People } from "./people.ts";

/** `group` is the id of the group that the games belong to, if they do. */
export function writeArchive(library: Library, now: number, group?: string): string {
  const settings = library.settings && archivedSettings(library.settings);
  const people = new People(library);
  const archived = [...library.games]
    .sort((a, b) => Date.parse(a.started_at) - Date.parse(b.started_at))
    .map((game) => archivedGame(people.seatedIn(game)));
  const isLarge =
    library.games.some(hasLargeTable) ||
    people.all.some(({ colour }) => colour >= SEATS_IN_VERSION_2);
  const isBeyondFormat1 = archived.some(needsFormat2) || settingsNeedFormat2(settings);
  const archive: Archive = {
    format: FORMAT,
    version: isLarge || library.games.some(needsFormat3) ? 3 : isBeyondFormat1 ? 2 : 1,
    exported_at: new Date(now).toISOString(),
    unsent_to: group?.slice(0, 8),
    ...settings,
    players: people.all.map(({ name, colour, retired, ids, former_names }) => ({
      name,
      colour,
      ...withoutEmpty({ retired: settings && retired, ids, former_names }),
    })),
    games: archived,
  };
  return JSON.stringify(archive);
}

function archivedSettings(settings: Settings): Pick<Archive, "group" | "sections"> {
  const { name, card_values, cards, bonuses, seasons = [] } = settings;
  const group = withoutBlanks({
    name: name || null,
    card_values: withoutBlanks(card_values),
    cards: withoutBlanks(cards),
    adjustments: bonuses,
  });
  return withoutBlanks({
    group,
    sections: { seasons: seasons.map(({ id: _id, ...rest }) => rest) },
  });
}

const hasLargeTable = (game: Game): boolean =>
  [stillIn(game), ...game.rounds.map(everyoneAt)].some((each) => each.length > SEATS_IN_VERSION_2);

const needsFormat3 = (game: Game): boolean =>
  Boolean(game.result) ||
  stillIn(game).length === 0 ||
  !FIRST_METHODS.includes(game.method) ||
  game.rounds.some(({ nobody_out, side }) => nobody_out || (isTwoSided(game) && !side));

const needsFormat2 = ({ deck, cards, rounds }: ArchivedGame): boolean =>
  Boolean(cards) || !FIRST_DECKS.includes(deck) || rounds.some((each) => each.adjustments);

const settingsNeedFormat2 = ({ group, sections }: Pick<Archive, "group" | "sections"> = {}) =>
  Boolean(sections || group?.cards || group?.adjustments) ||
  Object.keys(group?.card_values ?? {}).some((deck) => !FIRST_DECKS.includes(deck));

function archivedGame(game: KeptGame): ArchivedGame {
  const { started_at, title, note, method, deck, rotating, knockout, ended_by_hand } = game;
  const dating = datingOf(game);
  const { starts } = replay(game);
  const deleted = Object.fromEntries(game.deleted_rounds.map(({ id, version }) => [id, version]));
  return {
    origin: originOf(game),
    ancestry: ancestryOf(game).join(" "),
    started_at,
    method,
    deck,
    ...withoutEmpty({
      split_from: game.split_from,
      dating: dating === "time" ? null : dating,
      title,
      note,
      rotating,
      knockout,
      awards: game.awards,
      agreed: withoutEmpty(game.agreed_end),
      end: withoutEmpty(game.end),
      tie_break: archivedTieBreak(game, game.tie_break),
      ended_by_hand,
      result: archivedResult(game),
      dealer_chosen: game.dealer_chosen,
      deleted,
    }),
    ...archivedDeck(game),
    players: game.players.map((each) => archivedPlayer(game, each, starts[each.id] ?? 0)),
    dealer: placeOf(game, game.dealer_in_turn),
    rounds: game.rounds.map((each, index) => archivedRound(game, each, game.rounds[index - 1])),
  };
}

function archivedResult(game: Game): ArchivedGame["result"] {
  const { winners, totals } = game.result ?? {};
  if (totals) return { totals: seatOrder(game).map((id) => totals[id] ?? null) };
  return winners && { winners: placesOf(game, winners) };
}

/** Only the values that differ from the box, unless the cards themselves differ. */
function archivedDeck(game: Game): Pick<ArchivedGame, "cards" | "card_values"> {
  const boxed = boxedDeck(game.deck);
  const codes = (cards: Cards) =>
    sidesOf(cards)
      .flatMap(([name, side]) => side.map(({ code }) => name + code))
      .sort()
      .join();
  if (!boxed || codes(boxed.cards) !== codes(game.cards)) return { cards: game.cards };
  const changed = sidesOf(game.cards).map(([name, side]) => {
    const repriced = side.filter(
      (card) => card.points !== cardIn(sideOf(boxed, name), card.code)?.points,
    );
    return [name, Object.fromEntries(repriced.map(({ code, points }) => [code, points]))];
  });
  return withoutEmpty({ card_values: withoutEmpty(Object.fromEntries(changed)) });
}

function archivedPlayer(game: Game, player: Participant, start: number): ArchivedPlayer {
  const { name, team, presence, offer, start_follows } = player;
  const archivedOffer =
    offer &&
    withoutEmpty({
      after: lastArchived(game, offer.after),
      among: placesOf(game, offer.among),
      target: offer.target,
    });
  return {
    name,
    ...withoutEmpty({
      team,
      start: start || null,
      presence: presence === "playing" ? null : presence,
      offer: archivedOffer,
      start_follows,
    }),
  };
}

function archivedRound(game: Game, round: Round, before: Round | undefined): ArchivedRound {
  const { seats, hands } = round;
  const isReseated = `${seats}` !== `${before?.seats ?? seatOrder(game)}`;
  const held = seats.map((id) => archivedHand(hands[id]));
  return {
    id: round.id,
    at: round.entered_at,
    ...withoutEmpty({
      version: round.version > 1 ? round.version : null,
      seats: isReseated ? placesOf(game, seats) : null,
      resting: placesOf(game, round.resting),
      circle: placesOf(game, round.circle ?? []),
      dealer: round.dealer === null ? null : placeOf(game, round.dealer),
      dealer_chosen: round.dealer_chosen,
      out: round.out === null ? null : placeOf(game, round.out),
      nobody_out: round.nobody_out,
      order: placesOf(game, round.order ?? []),
      side: round.side,
      hands: Object.keys(hands).length ? held : null,
      pile: archivedHand(round.pile),
      adjustments: round.adjustments.map((each) => ({
        ...each,
        player: placeOf(game, each.player),
      })),
    }),
  };
}

function archivedHand(hand: Hand | null | undefined): ArchivedHand | null {
  if (!hand?.cards.length) return hand?.loose ?? null;
  return hand.cards.join(" ") + (hand.loose ? ` +${hand.loose}` : "");
}

const archivedTieBreak = (game: Game, tie: TieBreak | null): TieBreak | null =>
  tie && {
    ...tie,
    after: lastArchived(game, tie.after),
    earlier: archivedTieBreak(game, tie.earlier),
  };

/** That round, or the one before it if it was deleted, as deleted rounds are not in the file. */
const lastArchived = (game: Game, round: string | null): string | null =>
  game.rounds[roundsUpTo(game, round) - 1]?.id ?? null;

const placeOf = (game: Game, id: PlayerId): number => seatOrder(game).indexOf(id);

/** Without any joiner who was removed again. */
const placesOf = (game: Game, ids: readonly PlayerId[]): number[] =>
  ids.map((id) => placeOf(game, id)).filter((place) => place >= 0);

/** Leaves out null, false, and what has no characters or entries. A 0 stays. */
function withoutEmpty<T extends object>(fields: T): { [Key in keyof T]?: NonNullable<T[Key]> } {
  const isEmpty = (value: unknown) =>
    value !== 0 && (!value || (typeof value === "object" && !Object.keys(value).length));
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as never;
}
