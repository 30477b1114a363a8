// What the keys do to a draft. Nothing here touches the page or the store.

import { _ } from "../../../lib/i18n.ts";
import { cardIn, KNOCKED_OUT } from "../../../rules/deck.ts";
import type { PlayerId } from "../../../rules/game.ts";
import { MOST_POINTS } from "../../../rules/hands.ts";
import { needsOrder } from "../../../rules/methods.ts";
import { arePartners, opponents } from "../../../rules/scoring.ts";
import {
  type Draft,
  type DraftHand,
  editable,
  emptyHand,
  hasPoints,
  isEntered,
  isSameHand,
  keysOf,
  merged,
  type Question,
  setKeys,
  unlessKnockedOut,
} from "./draft.ts";
import type { Held, Sheet } from "./sheet.ts";
import { isDigit, worthOf, written } from "./sums.ts";

const ownerInUse = ({ draft, current }: Sheet): string => (draft.way.pile ? "pile" : current);

export const isTyping = (sheet: Sheet): boolean => sheet.draft.typing === ownerInUse(sheet);

export const isKnockedOut = ({ draft, typed, current }: Sheet): boolean =>
  !draft.way.pile && Boolean(typed[current]?.cards.includes(KNOCKED_OUT));

const wholeHandProblem = (): string =>
  _("“Knocked out” stands for a whole hand. Take it back first.");

/** Changes the hand that the keys go to, or says why they do nothing. */
function enter(sheet: Sheet, change: (hand: DraftHand) => void): void {
  const { draft, current } = sheet;
  if (isKnockedOut(sheet)) draft.problem = wholeHandProblem();
  else if (draft.way.pile) change(draft.pile);
  else {
    draft.hands[current] ??= emptyHand();
    change(draft.hands[current]);
  }
}

export function addCard(sheet: Sheet, code: string): void {
  enter(sheet, (hand) => {
    // Drop the cards of the other side now, since the player has seen the hand without them.
    hand.cards = [...hand.cards.filter((each) => cardIn(sheet.side, each)), code];
  });
}

/** A key of the points pad, as `sums.ts` reads it. */
export function typeKey(sheet: Sheet, key: string): void {
  const { draft } = sheet;
  enter(sheet, (hand) => {
    const before = [...keysOf(hand)];
    const replaces = isDigit(key) && !isTyping(sheet);
    while (replaces && isDigit(before[before.length - 1])) before.pop();
    const keys = [...before, key];
    const [points, limit] = [worthOf(keys), MOST_POINTS];
    if (points > limit) {
      draft.problem = _("%(points)s points is too much. The most is %(limit)s.", { points, limit });
    } else if (written(keys) !== written(before)) setKeys(hand, keys);
    draft.typing = ownerInUse(sheet);
  });
}

/** `index` is the card's place among those that are shown. */
export function takeBackCard({ hand, counted }: Held, index: number): void {
  const places = hand.cards.flatMap((code, place) => (counted.cards.includes(code) ? place : []));
  hand.cards = hand.cards.filter((_code, place) => place !== places[index]);
}

export function takeBackPoints({ hand }: Held): void {
  setKeys(hand, []);
}

export function erase(sheet: Sheet): void {
  const { draft, tray } = sheet;
  const held = tray.filter(({ counted }) => isEntered(counted)).pop();
  if (!held) return;
  const { hand, counted } = held;
  const { points } = draft.way;
  if (points && hasPoints(counted)) setKeys(hand, keysOf(hand).slice(0, -1));
  else if (counted.cards.length) takeBackCard(held, counted.cards.length - 1);
  else takeBackPoints(held);
  if (points) draft.typing = ownerInUse(sheet);
}

export function showHand(sheet: Sheet, id: PlayerId): void {
  if (id !== sheet.current) sheet.draft.typing = undefined;
  sheet.draft.current = id;
  fetchHands(sheet, [id]);
  // A saved hand is corrected on the pad that it was entered on.
  const hand = sheet.draft.hands[id];
  if (sheet.draft.table && !sheet.draft.way.pile && isEntered(hand)) {
    usePoints(sheet, !hand.cards.length);
  }
}

export function usePoints({ draft }: Sheet, points: boolean): void {
  if (points !== draft.way.points) draft.typing = undefined;
  draft.way.points = points;
}

export function togglePile(sheet: Sheet): void {
  const { draft, holders, current } = sheet;
  if (!draft.way.pile) fetchHands(sheet, holders);
  else if (isEntered(draft.pile)) {
    // Cards put straight on the pile move to the hand on the screen, so that none is hidden.
    const hand = merged([unlessKnockedOut(draft.hands[current] ?? emptyHand()), draft.pile]);
    if (hand.cards.includes(KNOCKED_OUT) && (hand.cards.length > 1 || hand.loose !== null)) {
      draft.problem = wholeHandProblem();
      return;
    }
    draft.hands[current] = hand;
    draft.pile = emptyHand();
  }
  draft.way.pile = !draft.way.pile;
  draft.typing = undefined;
}

/** Null says that nobody won. */
export function setWinner({ game, draft, table, holders }: Sheet, out: PlayerId | null): void {
  draft.out = out;
  draft.nobody_out = !out;
  draft.typing = undefined;
  if (needsOrder(game)) {
    // If the new winner has a later place, the two swap.
    const [first = "", ...later] = draft.order ?? [];
    const swapped = later.map((each) => (arePartners(game, each, out) ? first : each));
    draft.order = out ? [out, ...swapped] : [];
  }
  if (!draft.way.pile) return;
  // On a pile it does not matter whose cards they were, so the new winner's stay on it.
  const stillHolders = opponents(game, table, out);
  for (const id of holders.filter((each) => !stillHolders.includes(each))) {
    const hand = draft.hands[id];
    if (hand) draft.pile = merged([unlessKnockedOut(hand), draft.pile]);
    delete draft.hands[id];
  }
}

export function setOrder(draft: Draft, order: PlayerId[]): void {
  draft.order = order;
  if (!draft.nobody_out) draft.out = order[0] ?? null;
}

/** Puts the player's team next in the finishing order, or takes it out again. */
export function togglePlace({ game, draft }: Sheet, player: PlayerId): void {
  const { order = [] } = draft;
  const others = order.filter((each) => !arePartners(game, each, player));
  setOrder(draft, others.length < order.length ? others : [...order, player]);
}

/** Opens a question in place of the keys, or closes it. What was typed into it is dropped. */
export function ask({ draft }: Sheet, question: Question | null): void {
  draft.asking = question;
  draft.bonus = undefined;
}

/** Copies hands of the open round into the draft, so that the player sees what they change. */
export function fetchHands({ draft, open, typed }: Sheet, players: PlayerId[]): void {
  for (const id of players) {
    const hand = open?.side === draft.side && !typed[id] && open.hands[id];
    if (!hand) continue;
    draft.hands[id] = editable(hand);
    draft.fetched = { ...draft.fetched, [id]: hand };
  }
}

/** A hand that another phone sends joins the pile once, so that its cards can be taken off. */
export function fetchOntoPile(sheet: Sheet): void {
  const { draft, open, holders } = sheet;
  const isNew = (id: PlayerId) => !isSameHand(open?.hands[id], draft.fetched?.[id]);
  if (draft.way.pile) fetchHands(sheet, holders.filter(isNew));
}
