// Game nights: a group's games with less than six hours between them.

import type { PlayerId } from "../rules/game.ts";
import { byName, type GameList } from "./list.ts";
import { counts, type Summary, winnersOf } from "./summary.ts";

const PAUSE_MS = 6 * 3_600_000;
/** A game that lasted longer was put aside and resumed. It must not join all the nights between. */
export const LONGEST_SITTING_MS = 12 * 3_600_000;
/** How long before a night a game can have begun, and still belong to it. */
export const REACH_MS = LONGEST_SITTING_MS + PAUSE_MS;
/** More than this are a bulk load, which nobody played in one night. */
export const MOST_GAMES = 500;

/** Its games, oldest first. It carries the date of the first. */
export type Night = readonly [Summary, ...Summary[]];

export type Wins = { player: PlayerId; wins: number };

function endOf({ start, lastPlayed, dating }: Summary): number {
  return dating === "time" && lastPlayed - start <= LONGEST_SITTING_MS ? lastPlayed : start;
}

/**
 * Oldest first, from games that are oldest first. Games known only by their day make a night of
 * that day, and those without a date make none.
 */
export function splitIntoNights(games: readonly Summary[]): Night[] {
  const nights: Night[] = [];
  const latest: Record<string, { night: [Summary, ...Summary[]]; end: number }> = {};
  for (const game of games) {
    if (game.dating === "unknown") continue;
    const open = latest[game.dating];
    if (open && game.start - open.end < PAUSE_MS) {
      open.night.push(game);
      open.end = Math.max(open.end, endOf(game));
    } else {
      const night: [Summary] = [game];
      nights.push(night);
      latest[game.dating] = { night, end: endOf(game) };
    }
  }
  return nights;
}

const nightsByGame = new WeakMap<object, Map<string, Night>>();

/**
 * Undefined for a game that has no date, or is not in the list. A tournament's tables are a night
 * apart, which has no winner and no tally, since the tournament has its own champion.
 */
export function nightOf({ games }: GameList, id: string): Night | undefined {
  let nights = nightsByGame.get(games);
  if (!nights) {
    nights = new Map();
    nightsByGame.set(games, nights);
    const oldestFirst = [...games].reverse();
    for (const areTables of [false, true]) {
      const some = oldestFirst.filter(({ isTable = false }) => isTable === areTables);
      for (const night of splitIntoNights(some))
        for (const game of night) nights.set(game.id, night);
    }
  }
  return nights.get(id);
}

/** It has no winner, tally or page. */
export const isBulk = (night: Night): boolean => night.length > MOST_GAMES;

/** While a game is under way the night has only a leader. A rematch without a round is not one. */
export const isRunning = (night: Night, now: number): boolean =>
  night.some((game) => !game.finished && game.rounds > 0 && now - game.lastPlayed < PAUSE_MS);

/** Of those who have won any, most first and then by name. */
function winsIn(list: GameList, games: readonly Summary[]): Wins[] {
  const won = new Map<PlayerId, number>();
  for (const player of games.flatMap(winnersOf)) won.set(player, (won.get(player) ?? 0) + 1);
  const all = [...won].map(([player, wins]) => ({ player, wins }));
  return all.sort((a, b) => b.wins - a.wins || byName(list, a.player, b.player));
}

/** Those level on wins share the night. */
export function winnersOfNight(list: GameList, night: Night): Wins[] {
  const all = isBulk(night) || night[0].isTable ? [] : winsIn(list, night);
  return all.filter(({ wins }) => wins === all[0]?.wins);
}

/** A game's number counts the night's earlier games that are finished and were not given up. */
export const numberIn = (night: Night, id: string): number =>
  upTo(night, id).slice(0, -1).filter(counts).length + 1;

const upTo = (night: Night, id: string): Summary[] =>
  night.slice(0, night.findIndex((game) => game.id === id) + 1);

/** The game's number, and the wins up to and including it. Null for a night's first game. */
export function tallyAt(list: GameList, id: string): { number: number; wins: Wins[] } | null {
  const night = nightOf(list, id);
  if (!night || isBulk(night) || night[0].isTable) return null;
  const number = numberIn(night, id);
  return number > 1 ? { number, wins: winsIn(list, upTo(night, id)) } : null;
}
