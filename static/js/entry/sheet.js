// What follows from a draft: whose hands are wanted, which are in, and what comes next.
import { isTogether, me } from "../board/identity.js";
import { provisional } from "../board/provisional.js";
import { playerWith, state } from "../board/state.js";
import { opponents, roundPoints } from "../points.js";
import { isOnSide, KNOCKED_OUT, sides } from "./deck.js";
import { editable, emptyHand, isEntered } from "./draft.js";

export const MOST_POINTS = 9999;

export function sheetOf(draft) {
  const { game } = state;
  const view = provisional();
  const { seats, resting, dealer } = draft.table ?? view.table;
  const { out, side } = draft;
  const holders = opponents(game, { seats, out });
  const isNew = !draft.table;
  const together = isNew && game.method !== "B-seat" && isTogether(view);
  const sent = (isNew && draft.number === view.number && view.open?.hands) || {};

  // Cards of the other side stay in the draft, in case the side is switched back.
  const onSide = (hand = emptyHand()) => ({
    ...hand,
    cards: hand.cards.filter((code) => isOnSide(code, side)),
  });
  const own = (id) => {
    const hand = onSide(draft.hands[id]);
    return hand.cards.includes(KNOCKED_OUT) ? { cards: [KNOCKED_OUT], loose: null } : hand;
  };
  const entered = (hand) =>
    Object.fromEntries(holders.map((id) => [id, hand(id)]).filter(([, each]) => isEntered(each)));
  const typed = entered(own);
  const hands = { ...entered((id) => sent[id]), ...typed };
  const pile = draft.way.pile ? merged([...Object.values(hands), onSide(draft.pile)]) : null;
  const round = { seats, resting, dealer, out, side, hands: pile ? {} : hands, pile };

  const current = holders.includes(draft.current) ? draft.current : holders[0];
  const ownHandsOnly = together && !pile && me();
  // Without a connection no other hand arrives, and the next round could never begin.
  const cutOff = ownHandsOnly && state.connection !== "live";
  const alsoHere = holders.filter((id) => cutOff || (draft.opener && !playerWith(id).has_phone));
  const toCome = ownHandsOnly
    ? [...holders.filter((id) => id === me()), ...alsoHere]
    : holders.slice(holders.indexOf(current));
  const wanted = ownHandsOnly ? toCome : holders;
  return {
    view,
    place: { number: draft.number, after: view.rounds[draft.number - 2]?.id },
    table: { seats, resting, dealer },
    firstHand: wanted.find((id) => !hands[id]) ?? wanted[0],
    round,
    holders,
    current,
    typed,
    sent,
    together,
    ownHandsOnly,
    cutOff,
    points: roundPoints(game, round),
    needsSide: sides().length > 1 && !side,
    next: pile ? undefined : toCome.find((id) => id !== current && !hands[id]),
    missing: pile || game.method === "B-seat" ? [] : holders.filter((id) => !hands[id]),
  };
}

/** Hands that are in come up with their cards, so that changing them overwrites nothing unseen. */
export function bringUp(draft, players) {
  const { sent, typed } = sheetOf(draft);
  for (const id of players.filter((each) => sent[each] && !typed[each])) {
    draft.hands[id] = editable(sent[id]);
    draft.seen = { ...draft.seen, [id]: sent[id] };
  }
}

export function merged(hands) {
  const loose = hands.map((hand) => hand.loose).filter((points) => points !== null);
  const cards = hands.flatMap((hand) => hand.cards);
  return { cards, loose: loose.length ? loose.reduce((a, b) => a + b) : null };
}
