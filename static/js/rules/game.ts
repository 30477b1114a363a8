// What happened in a game. It is the part of the API's game, by player id, that cannot be derived,
// and so keeps the API's spelling. Times are ISO 8601.

import type { Cards, SideName } from "./deck.ts";
import type { Method } from "./methods.ts";

export type PlayerId = string;
export type Time = string;
export type Presence = "playing" | "resting" | "left";

export type Scores = Record<PlayerId, number>;

export type Player = { id: PlayerId; name: string; colour: number };

/**
 * What a joiner's offered start is taken from: the last round before the joining, everyone who had
 * not left by then, and the total that knocked a player out at that time.
 */
export type Offer = { after: string | null; among: PlayerId[]; target: number | null };

export type Participant = Player & {
  team: number | null;
  presence: Presence;
  has_phone: boolean;
  /** Of merged players, and ids that phones made up for this name. */
  former_ids: PlayerId[];
  start: number;
  start_follows: boolean;
  offer: Offer | null;
};

/** An end as a table agrees on it. */
export type End = { target: number | null; rounds: number | null; minutes: number | null };

/** The ends in force. The first to hold ends the game. */
export type Limits = { target: number | null; rounds: number | null; deadline: Time | null };

/** Where “One more round” was asked for, and the end that Undo goes back to. */
export type TieBreak = Limits & {
  after: string | null;
  ended_by_hand: boolean;
  earlier: TieBreak | null;
};

/** Who sits where for one round. */
export type Table = { seats: PlayerId[]; resting: PlayerId[]; dealer: PlayerId | null };

/** `loose` is points that were entered as a number, without their cards. */
export type Hand = { cards: string[]; loose: number };

export type Adjustment = { player: PlayerId; points: number; reason: string };

/** How a round ended. */
export type Leftovers = {
  /** Null if nobody went out, and unknown in some imported rounds. */
  out: PlayerId | null;
  /** This and `order` are missing in what an earlier release stored on a phone. */
  nobody_out?: boolean;
  /** The players as they went out, where the method scores that. */
  order?: PlayerId[];
  side: SideName | null;
  hands: Record<PlayerId, Hand>;
  pile: Hand | null;
  adjustments: Adjustment[];
};

/** A round as someone entered it. A correction without `adjustments` keeps the stored ones. */
export type Entry = Pick<Leftovers, "out" | "hands"> & Partial<Leftovers>;

export type Round = Table &
  Leftovers & {
    id: string;
    /** Never changes, also when an earlier round is deleted. */
    position: number;
    version: number;
    entered_at: Time;
    /** Chosen by hand, though it may look like their turn. */
    dealer_chosen: boolean;
    /** The seat order of that time, with those who were away. Null where it equals the seats. */
    circle: PlayerId[] | null;
  };

/** A round that several phones are still entering. It counts for nothing until it is saved. */
export type OpenRound = Leftovers & {
  id: string;
  opened_at?: Time | null;
  /** A round that was played after this one, and is saved already. */
  before?: string | null;
};

/** All that is known of a game without rounds. It has one of the two keys. */
export type KnownResult = { winners?: PlayerId[]; totals?: Scores };

/** How much of a game's start is known. A day stands at about noon UTC. */
export type Dating = "time" | "day" | "unknown";

export type Game = {
  id: string;
  title: string;
  note: string;
  started_at: Time;
  /** Read it with `datingOf`. */
  dating?: Dating;
  method: Method;
  deck: string;
  cards: Cards;
  rotating: boolean;
  knockout: boolean;
  /** What each place of a round scores, first place first. */
  awards?: number[] | null;
  end: Limits;
  /** What a rematch copies. */
  agreed_end: End;
  tie_break: TieBreak | null;
  ended_by_hand: boolean;
  result?: KnownResult | null;
  deleted: boolean;
  /** In today's seat order, with those who have left. */
  players: Participant[];
  /** Whose turn it is to deal, even if they are away. */
  dealer_in_turn: PlayerId;
  dealer_chosen: boolean;
  /** Those that count, oldest first. A round's number is its place here, from 1. */
  rounds: Round[];
  deleted_rounds: Round[];
  open_round: OpenRound | null;
  cancelled_round_ids: string[];
  rematch: string | null;
  /** Of which it is a table. Only the server knows of tournaments. */
  tournament?: {
    id: string;
    table_closed: boolean;
    takes_players?: boolean;
    out?: PlayerId[];
  } | null;
};

/** Safari 15 has no structuredClone. */
export const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A game that the first release read from a copy has its dating under `archived`. */
export const datingOf = (game: { dating?: Dating; archived?: { dating?: Dating } }): Dating =>
  game.dating ?? game.archived?.dating ?? "time";

/** Only how the round ended, with nothing left out. */
export const leftoversOf = (entry: Entry): Required<Leftovers> => ({
  out: entry.out,
  nobody_out: entry.nobody_out ?? false,
  order: entry.order ?? [],
  side: entry.side ?? null,
  hands: entry.hands,
  pile: entry.pile ?? null,
  adjustments: entry.adjustments ?? [],
});

/** A UUID is the same in either case, with or without its hyphens. */
export const bareId = (id: string): string => id.replaceAll("-", "").toLowerCase();

/** Deleted rounds too, in the order in which they were saved. */
export const allRounds = (game: Game): Round[] =>
  [...game.rounds, ...game.deleted_rounds].sort((a, b) => a.position - b.position);

export const roundWithId = (game: Game, id: string): Round | undefined =>
  allRounds(game).find((each) => bareId(each.id) === bareId(id));

export const isDeleted = (game: Game, roundId: string): boolean =>
  game.deleted_rounds.some((each) => bareId(each.id) === bareId(roundId));

/** Deleted or not, so that it marks this moment whatever is deleted or restored later. */
export const lastRoundId = (game: Game): string | null => allRounds(game).pop()?.id ?? null;

/** How many rounds count, up to and including that one. */
export function roundsUpTo(game: Game, id: string | null): number {
  const position = (id && roundWithId(game, id)?.position) || 0;
  return game.rounds.filter((each) => each.position <= position).length;
}

/** By today's id or a former one. */
export const playerWithId = (game: Game, id: PlayerId | null): Participant | undefined =>
  game.players.find((each) => each.id === id || each.former_ids.includes(id ?? ""));

export const nameOf = (game: Game, id: PlayerId | null): string =>
  playerWithId(game, id)?.name ?? "";

export const seatOrder = (game: Game): PlayerId[] => game.players.map((each) => each.id);

export type Team = number | PlayerId;

/** Equal for partners. A player without a team is a team of one. */
export const teamOf = (game: Game, id: PlayerId): Team => playerWithId(game, id)?.team ?? id;

export const teamCount = (game: Game, players: readonly PlayerId[]): number =>
  new Set(players.map((id) => teamOf(game, id))).size;
