// What New game's fields offer, and the plan that they make. The fields are named as the server's.

import { _ } from "../../../lib/i18n.ts";
import { readAwards } from "../../../rules/awards.ts";
import { BOXED_DECKS, type BoxedDeck, boxedDeck } from "../../../rules/boxed-decks.ts";
import { findOrAddPlayers, type Plan, startGame } from "../../../rules/commands/starting.ts";
import type { Cards } from "../../../rules/deck.ts";
import { defaultEnd } from "../../../rules/ends.ts";
import type { End, Game, Player } from "../../../rules/game.ts";
import { allows, DEFAULT_METHOD, METHODS, type Method } from "../../../rules/methods.ts";
import { cleanNames, nameKey } from "../../../rules/names.ts";
import { Refusal, refusalOf } from "../../../rules/refusal.ts";
import { MOST_PLAYERS, stillIn } from "../../../rules/seating.ts";
import { newId } from "../../../store/ids.ts";
import type { Form, Values } from "../../shell/form.ts";
import { phone } from "../../shell/phone.ts";
import { awardsLabel } from "../../shell/words.ts";
import { endIn, endValues } from "../end.ts";

export const SEATS = [...Array(MOST_PLAYERS).keys()];
export const FEWEST_FOR_TEAMS = 3;

export const nameAt = (form: Form, seat: number): string =>
  (form.typed[`players-${seat}`] ?? "").trim();

export const takenSeats = (form: Form): number[] => SEATS.filter((seat) => nameAt(form, seat));

/** A team and the first deal belong to a player, so whoever takes the seat over gets neither. */
export function setName(form: Form, seat: number, name: string): void {
  if (nameKey(name.trim()) !== nameKey(nameAt(form, seat))) {
    form.set(`teams-${seat}`, "");
    if (form.value("dealer") === String(seat)) form.set("dealer", "");
  }
  form.set(`players-${seat}`, name);
}

/** The last game's settings. The end follows the method and the deck until it is typed. */
export function offeredValues(form: Form, last: Game | undefined): Values {
  const settings = {
    method: last?.method ?? DEFAULT_METHOD,
    deck: last?.deck ?? "classic",
    rotating: last?.rotating ? "y" : "",
    knockout: last?.knockout ? "y" : "",
    awards: awardsLabel(lastAwards(last) ?? []),
  };
  const { method, deck, rotating } = { ...settings, ...form.typed };
  const usual = defaultEnd(method, deckNamed(deck), takenSeats(form).length, Boolean(rotating));
  const kept = last && METHODS[last.method].end === METHODS[method].end && ownEnd(last);
  if (!kept) return { ...settings, ...endValues(usual) };
  // A chosen target carries over only to decks that are played to as many points.
  const isAlike = deckNamed(deck).target === deckNamed(last.deck).target;
  const target = isAlike ? kept.target : kept.target && (usual.target ?? kept.target);
  return { ...settings, ...endValues({ ...kept, target }) };
}

/** The group's last choice, also if other methods have been played since. */
function lastAwards(last: Game | undefined): number[] | null | undefined {
  const { last_awards } = phone.group();
  const takesAwards = (game: Game) => allows(game.method, "awards");
  if (!last || takesAwards(last)) return last?.awards;
  return last_awards === undefined ? phone.games().find(takesAwards)?.awards : last_awards;
}

/** The end that a table chose, or null if it took the usual one. */
function ownEnd({ method, deck, players, rotating, agreed_end: end }: Game): End | null {
  const usual = defaultEnd(method, deckNamed(deck), players.length, rotating);
  return end.target === usual.target && end.rounds === usual.rounds && !end.minutes ? null : end;
}

/** Seats those who stayed to the end of `last`, in their teams. */
export function seatSamePlayers(form: Form, last: Game, known: readonly Player[]): void {
  const staying = stillIn(last);
  const teams = [...new Set(staying.flatMap((each) => each.team ?? []))].sort((a, b) => a - b);
  const shared = teams.filter((team) => staying.filter((each) => each.team === team).length > 1);
  form.set("same", "y");
  for (const seat of SEATS) {
    const player = staying[seat];
    const today = known.find((each) => each.id === player?.id) ?? player;
    setName(form, seat, today?.name ?? "");
    form.set(`teams-${seat}`, String(shared.indexOf(player?.team ?? -1) + 1 || ""));
  }
}

export function planIn(form: Form, playersNamed: (names: string[]) => Player[]): Plan {
  const seats = takenSeats(form);
  const players = playersNamed(checkedNames(form, seats));
  const ids = players.map((each) => each.id);
  const method = form.value("method") as Method;
  const { code } = deckNamed(form.value("deck"));
  const drawn = Math.floor(Math.random() * ids.length);
  const dealer = form.value("dealer");
  return {
    players,
    method,
    deck: code,
    cards: cardsForNewGame(code),
    end: endIn(form),
    rotating: allows(method, "rotating") && Boolean(form.value("rotating")),
    knockout: allows(method, "knockout") && Boolean(form.value("knockout")),
    awards: allows(method, "awards") ? readAwards(form.value("awards")) : null,
    teams: teamsIn(form).map((team) => ids.filter((_id, index) => team.includes(index))),
    dealer: ids[dealer === "random" ? drawn : seats.map(String).indexOf(dealer)] ?? null,
    title: form.value("title"),
  };
}

/** Throws whatever the rules refuse in the form, and starts nothing. */
export function checkPlan(form: Form): void {
  const plan = planIn(form, (names) => findOrAddPlayers(names, [], newId));
  startGame({ ...plan, type: "start", game: newId(), at: new Date().toISOString() });
}

/** A refusal counts only the filled seats, so it is pointed at the form's own field. */
function checkedNames(form: Form, seats: number[]): string[] {
  const names = seats.map((seat) => nameAt(form, seat));
  const refusal = refusalOf(() => cleanNames(names));
  if (!refusal) return cleanNames(names);
  throw new Refusal(refusal.message, `players-${seats[Number(refusal.field?.split(".")[1])]}`);
}

/** Each team as indexes into the names. If anyone has a team, those without one play alone. */
export function teamsIn(form: Form): number[][] {
  const chosen = takenSeats(form).map((seat) => form.value(`teams-${seat}`));
  if (chosen.length < FEWEST_FOR_TEAMS || !chosen.some(Boolean)) return [];
  const membersOf = (team: string) => chosen.flatMap((each, index) => (each === team ? index : []));
  const teams = [...new Set(chosen)].filter(Boolean).sort();
  return [...teams.map(membersOf), ...membersOf("").map((index) => [index])];
}

export const deckNames = () => BOXED_DECKS.map(({ code, name }) => [code, _(name)] as const);

const deckNamed = (code: string) => boxedDeck(code) ?? (BOXED_DECKS[0] as BoxedDeck);

const cardsForNewGame = (code: string): Cards => phone.cardsOf(code) ?? deckNamed(code).cards;
