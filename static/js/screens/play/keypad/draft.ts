// A round that is being entered on this phone. It is stored after every tap.
// Phones hold drafts of earlier releases in this shape, so any new key must be optional.

import { KNOCKED_OUT, type SideName } from "../../../rules/deck.ts";
import type { Adjustment, Hand, PlayerId, Table } from "../../../rules/game.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Found } from "../../../store/drafts.ts";
import type { Seen } from "../../../sync/phone.ts";
import { isDigit, worthOf } from "./sums.ts";

export interface DraftHand {
  cards: string[];
  /** Its points, if they are one number. */
  loose: number | null;
  /** In a draft of an earlier release, the numbers that were typed before `loose`. */
  added?: number[];
  /** In place of `loose`, the keys of the points pad that wrote a sum. */
  keys?: string[];
}

/** How leftovers are entered: as cards or as points, and hand by hand or as one pile. */
export interface Way {
  points: boolean;
  pile: boolean;
}

export type Question = "out" | "side" | "bonus" | "dealt";

export interface Draft extends Found {
  /** The round's id. */
  id: string;
  /** The game as it was when the draft began. */
  seen: Seen;
  out: PlayerId | null;
  nobody_out?: boolean;
  /** The players who have been tapped as they went out. */
  order?: PlayerId[];
  side: SideName | null;
  hands: Record<PlayerId, DraftHand>;
  pile: DraftHand;
  /** For a new round, those not yet sent. For a correction, all of them, once one has changed. */
  adjustments?: Adjustment[];
  way: Way;
  /** The player whose hand is on the screen. */
  current?: PlayerId;
  /** The player, or "pile", whose number the next digit continues. It replaces any other. */
  typing?: string;

  /** Only a correction has these: the round's table, and the content that it began with. */
  table?: Table;
  saved?: string;
  dealer?: PlayerId;

  /** Who sat at the table when a new round began, and whether it is to be saved with them. */
  seated?: Table;
  asPlayed?: boolean;
  /** The slot that it was moved to, when a later round took the slot for new rounds. */
  aside?: string;

  /** Other phones enter this round too. */
  shared?: boolean;
  /** This phone said who went out, so it also takes the hands of those without a phone. */
  opener?: boolean;
  /** Hands of the open round, as they were when they were copied onto this keypad. */
  fetched?: Record<PlayerId, Hand>;
  /** Adjustments of the open round that were taken back on this phone. */
  withdrawn?: Adjustment[];

  /** Under Seat number hands are optional. */
  withHands?: boolean;
  asking?: Question | null;
  /** What has been chosen and typed since the question "bonus" was opened. */
  bonus?: { player?: PlayerId; points?: string; reason?: string };
  problem?: string | null;
  /** Saving again with the same warning accepts it. */
  warning?: string | null;
}

export const emptyHand = (): DraftHand => ({ cards: [], loose: null });

export const editable = ({ cards, loose }: Hand): DraftHand => ({
  cards: [...cards],
  loose: loose || (cards.length ? null : 0),
});

export const keysOf = ({ keys, added = [], loose }: DraftHand): string[] =>
  keys ?? [...[...added, loose].join("+")];

export function setKeys(hand: DraftHand, keys: string[]): void {
  const isSum = !keys.every(isDigit);
  hand.loose = keys.length && !isSum ? worthOf(keys) : null;
  hand.keys = isSum ? keys : undefined;
  hand.added = undefined;
}

export const hasPoints = (hand: DraftHand): boolean => keysOf(hand).length > 0;

export const asHand = (hand: DraftHand): Hand => ({
  cards: hand.cards,
  loose: worthOf(keysOf(hand)),
});

export const isEntered = (hand?: DraftHand): hand is DraftHand =>
  hand !== undefined && (hand.cards.length > 0 || hasPoints(hand));

/** Knocked out stands for a whole hand. The hand's other cards return if it is taken back. */
export const unlessKnockedOut = (hand: DraftHand): DraftHand =>
  hand.cards.includes(KNOCKED_OUT) ? { cards: [KNOCKED_OUT], loose: null } : hand;

export function merged(hands: readonly DraftHand[]): DraftHand {
  const numbers = hands.filter(hasPoints).map((hand) => asHand(hand).loose);
  const cards = hands.flatMap((hand) => hand.cards);
  return { cards, loose: numbers.length ? sum(numbers) : null };
}

export const isSameHand = (a?: Hand, b?: Hand): boolean =>
  `${a?.cards} ${a?.loose}` === `${b?.cards} ${b?.loose}`;

/** Whether discarding it would lose anything. A fetched hand counts only once it is changed. */
export const holdsEntries = ({
  pile,
  hands,
  fetched,
  adjustments,
  out,
  order = [],
}: Draft): boolean =>
  order.some((id) => id !== out) ||
  isEntered(pile) ||
  Boolean(adjustments?.length) ||
  Object.entries(hands).some(
    ([id, hand]) => isEntered(hand) && !isSameHand(asHand(hand), fetched?.[id]),
  );

export function contentOf(draft: Draft): string {
  const { out, nobody_out, order = [], side, hands, pile, adjustments, dealer } = draft;
  const extras = adjustments || dealer ? [adjustments, dealer] : [];
  return JSON.stringify([
    out,
    side,
    hands,
    pile,
    ...extras,
    ...order,
    ...(nobody_out ? [true] : []),
  ]);
}
