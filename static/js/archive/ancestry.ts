// The one rule for two copies of a game or a player. It mirrors scorekeeper/rules/ancestry.py.

import { bareId, datingOf, type Game, type Hand, seatOrder } from "../rules/game.ts";
import { hashOf } from "../rules/numbers.ts";
import type { KeptGame } from "./format.ts";

// An ancestry must fit a spreadsheet's cell, so the oldest changes are forgotten. Only the latest
// are compared, which leaves room for the other copy to have moved on.
const KEPT = 1000;
const COMPARED = 500;

/** Of their copy against ours. The surest comes first. */
export const STANDINGS = ["same", "later", "earlier", "both-changed"] as const;
export type Standing = (typeof STANDINGS)[number];

/** The change that a command makes, here and on the server. */
export const changeOf = (command: string): string => command.slice(0, 8);

/** A game from an earlier release has no ancestry, so its state counts as its one change. */
export const ancestryOf = (game: KeptGame): string[] =>
  (game.ancestry || playMark(game)).split(" ");

/** `after`, with the command in its ancestry if it has changed anything that a copy holds. */
export function descended<T extends KeptGame>(before: T | undefined, after: T, command: string): T {
  if (before && playOf(before, true) === playOf(after, true)) return after;
  const changes = [...(before ? ancestryOf(before) : []), changeOf(command)];
  return { ...after, ancestry: changes.slice(-KEPT).join(" ") };
}

/** A copy is later if it has all the changes of the other, and more. */
export function standing(theirs: KeptGame, ours: KeptGame): Standing {
  const [hasOurs, weHaveTheirs] = [hasAll(theirs, ours), hasAll(ours, theirs)];
  if (hasOurs !== weHaveTheirs) return hasOurs ? "later" : "earlier";
  const isSameSetting = hasOurs || settingOf(theirs) === settingOf(ours);
  return isSameSetting && playOf(theirs) === playOf(ours) ? "same" : "both-changed";
}

/** Copies that have gone separate ways are the same only with the same players and date too. */
const settingOf = (game: Game): string =>
  `${seatOrder(game)} ${Math.round(Date.parse(game.started_at) / 1000)} ${datingOf(game)}`;

export function sharedChanges(one: KeptGame, other: KeptGame): number {
  const changes = new Set(ancestryOf(one));
  return ancestryOf(other).filter((each) => changes.has(each)).length;
}

/** Given all the names that a player has had in each copy, with today's last. */
export function isLaterName(theirs: string[], ours: string[]): boolean {
  const [their = "", our = ""] = [theirs, ours].map((names) => names[names.length - 1]);
  return (
    their !== our && theirs.includes(our) && (!ours.includes(their) || theirs.length > ours.length)
  );
}

/** Stands for the state of a game, in eight hex digits. */
export const playMark = (game: Game): string =>
  (hashOf(playOf(game)) >>> 0).toString(16).padStart(8, "0");

function hasAll(game: KeptGame, other: KeptGame): boolean {
  const changes = new Set(ancestryOf(game));
  return ancestryOf(other)
    .slice(-COMPARED)
    .every((each) => changes.has(each));
}

/**
 * All that was entered, but for the times and the players' names and ids. `inOnePlace` adds the
 * rest, for a game before and after one command, where clocks and ids are the same.
 */
function playOf(game: Game, inOnePlace = false): string {
  const { title, note, method, deck, end, ended_by_hand, result } = game;
  const seats = seatOrder(game);
  const place = (id: string | null) => seats.indexOf(id ?? "");
  const held = (hand?: Hand | null) => hand && [hand.cards, hand.loose];
  const rounds = game.rounds.map((round) => [
    bareId(round.id),
    round.seats.map((id) => [place(id), held(round.hands[id])]),
    round.resting.map(place),
    [place(round.dealer), place(round.out), round.side, held(round.pile)],
    round.adjustments.map(({ player, points, reason }) => [place(player), points, reason]),
    // These come last, and only where they apply, so that the marks of earlier games hold.
    ...(round.order ?? []).map(place),
    ...(round.nobody_out ? [true] : []),
  ]);
  return JSON.stringify([
    [title, note, method, deck, place(game.dealer_in_turn), ...(game.awards ?? [])],
    [end.target, end.rounds, Boolean(end.deadline), ended_by_hand],
    game.players.map(({ team, start, presence }) => [team, start, presence]),
    result ? seats.map((id) => [result.winners?.includes(id), result.totals?.[id]]) : rounds,
    inOnePlace && [seats, end.deadline, game.tie_break, game.dealer_chosen],
    inOnePlace && [Date.parse(game.started_at), datingOf(game)],
    inOnePlace && game.players.map((each) => each.start_follows),
    inOnePlace && game.rounds.map((each) => each.version),
  ]);
}
