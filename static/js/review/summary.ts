// A game in brief. Everything that looks back over many games reads only these.

import { sideOf } from "../rules/deck.ts";
import { type Dating, datingOf, type Game, type PlayerId, type Time } from "../rules/game.ts";
import { handPoints } from "../rules/hands.ts";
import { lowestWins, type Method } from "../rules/methods.ts";
import { sum } from "../rules/numbers.ts";
import { type Outcome, replay, type Standing } from "../rules/replay.ts";
import { lastPlaced, whoTookPart } from "../rules/results.ts";
import { cardKeys, type Feats, featsOf } from "./feats.ts";

/** What one player was left holding over a whole game. `cards` counts by `cardKeys`. */
export type Caught = { hands: number; points: number; cards: Record<string, number> };

/** How one player did in one game, or is doing. */
export type Finish = {
  player: PlayerId;
  team: number | null;
  place: number;
  total: number;
  won: boolean;
  /** Statistics pass over those who never sat down for a round. */
  tookPart: boolean;
  cameLast: boolean;
  roundsPlayed: number;
  roundsWon: number;
  /** Their points without any starting total, and the rounds that gave them, also those sat out. */
  points: number;
  roundsScored: number;
  /** Null while the game runs, and if no hand of theirs was entered. */
  caught: Caught | null;
};

export type Summary = {
  id: string;
  title: string;
  note: string;
  /** Milliseconds. Unless `dating` is "time", only its day in UTC means anything, or nothing does. */
  start: number;
  lastPlayed: number;
  dating: Dating;
  method: Method;
  deck: string;
  lowestWins: boolean;
  finished: boolean;
  /** A finished game with 0 rounds was given up, or is known only by its result. */
  rounds: number;
  /** False where only the winners are known. */
  hasTotals: boolean;
  /** It is a table of a tournament. */
  isTable?: boolean;
  /** With no server: the last change in its ancestry, which tells whether a copy holds it. */
  mark?: string;
  /** In seat order. */
  finishes: Finish[];
  /** Empty while the game runs. */
  feats: Feats;
};

/** Whether statistics count it: it is finished, and has a round or a result. */
export const counts = (game: Summary): boolean =>
  game.finished && game.finishes.some((each) => each.tookPart);

export const winnersOf = (game: Summary): PlayerId[] =>
  game.finishes.filter((each) => each.won).map((each) => each.player);

export const finishOf = (game: Summary, player: PlayerId): Finish | undefined =>
  game.finishes.find((each) => each.player === player);

/** Best first, and in seat order within a place. */
export const byPlace = (game: Summary): Finish[] =>
  [...game.finishes].sort((a, b) => a.place - b.place);

/** Equal for partners. */
export const sideIn = ({ team, player }: Finish): number | PlayerId => team ?? player;

/** Orders games as they were played. Those without a date count as older than all others. */
export const oldestFirst = (a: Summary, b: Summary): number =>
  Number(b.dating === "unknown") - Number(a.dating === "unknown") ||
  a.start - b.start ||
  (a.id < b.id ? -1 : 1);

/** The games that count, in the order of play. */
export const counted = (games: readonly Summary[]): Summary[] =>
  games.filter(counts).sort(oldestFirst);

export const takingPart = (game: Summary): Finish[] =>
  game.finishes.filter((each) => each.tookPart);

/** Milliseconds with their fraction: a tournament's tables begin a microsecond apart. */
export function momentOf(time: Time): number {
  const micros = /\.\d{3}(\d{3})/.exec(time)?.[1] ?? 0;
  return (Date.parse(time) * 1000 + Number(micros)) / 1000;
}

const summaries = new WeakMap<Game, Summary>();

/** The same object for the same game. The server's `store/summaries.py` must agree with it. */
export function summaryOf(game: Game): Summary {
  const summary = summaries.get(game) ?? summarise(game, replay(game));
  summaries.set(game, summary);
  return summary;
}

function summarise(game: Game, outcome: Outcome): Summary {
  const { id, title, note, method, deck, rounds } = game;
  const start = momentOf(game.started_at);
  const lastEntered = Math.max(start, ...rounds.map((each) => momentOf(each.entered_at)));
  return {
    id,
    title,
    note,
    start,
    lastPlayed: lastEntered,
    dating: datingOf(game),
    method,
    deck,
    lowestWins: lowestWins(game),
    finished: outcome.finished,
    rounds: rounds.length,
    hasTotals: !game.result?.winners,
    finishes: finishesOf(game, outcome),
    feats: outcome.finished ? featsOf(game, outcome) : {},
  };
}

function finishesOf(game: Game, outcome: Outcome): Finish[] {
  const [tookPart, last] = [whoTookPart(game, outcome), lastPlaced(game, outcome)];
  return game.players.map(({ id: player, team }) => {
    const { place, total } = outcome.standings.find((each) => each.player === player) as Standing;
    const scored = outcome.points.flatMap((points) => points[player] ?? []);
    return {
      player,
      team,
      place,
      total,
      won: outcome.winners.includes(player),
      tookPart: tookPart.includes(player),
      cameLast: last.includes(player),
      roundsPlayed: game.rounds.filter(({ seats }) => seats.includes(player)).length,
      roundsWon: game.rounds.filter(({ out }) => out === player).length,
      points: sum(scored),
      roundsScored: scored.length,
      caught: outcome.finished ? caughtBy(game, player) : null,
    };
  });
}

function caughtBy(game: Game, player: PlayerId): Caught | null {
  const caught: Caught = { hands: 0, points: 0, cards: {} };
  for (const round of game.rounds) {
    const [hand, side] = [round.hands[player], sideOf(game, round.side)];
    if (!hand) continue;
    caught.hands += 1;
    caught.points += handPoints(hand, side);
    for (const key of cardKeys(hand, side)) caught.cards[key] = (caught.cards[key] ?? 0) + 1;
  }
  return caught.hands ? caught : null;
}
