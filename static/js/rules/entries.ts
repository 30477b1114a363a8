// Turns a round as someone entered it into leftovers that the rules accept.

import { _ } from "../lib/i18n.ts";
import { checkAdjustmentCount, checkedAdjustment } from "./adjustments.ts";
import { isTwoSided, KNOCKED_OUT, type Side, sideOf } from "./deck.ts";
import type { Entry } from "./game.ts";
import {
  type Adjustment,
  type Game,
  type Hand,
  type Leftovers,
  nameOf,
  type Participant,
  type PlayerId,
  playerWithId,
  type Table,
} from "./game.ts";
import { checkHand, handPoints } from "./hands.ts";
import { allows, countsHands, needsOrder } from "./methods.ts";
import { excerpt, Refusal, refusalOf } from "./refusal.ts";
import { opponents } from "./scoring.ts";
import { everyoneAt } from "./seating.ts";

/** A whole round. A refusal's field is `out`, `order`, `side`, `pile`, `hands.<name>` or `adjustments.<index>`. */
export function readEntry(game: Game, table: Table, entry: Entry): Leftovers {
  const leftovers = readPartialEntry(game, table, entry);
  const [missing] = missingHands(game, table, leftovers);
  if (missing) {
    const name = nameOf(game, missing);
    throw new Refusal(_("The hand of %(name)s is missing.", { name }), `hands.${name}`);
  }
  return leftovers;
}

export function readPartialEntry(game: Game, table: Table, entry: Entry): Leftovers {
  const { out, order } = whoWentOut(game, table, entry);
  const { side = null, pile = null, nobody_out = false } = entry;
  const sideMatters = pile || Object.keys(entry.hands).length || countsHands(game, nobody_out);
  if (isTwoSided(game) && !side && sideMatters) {
    throw new Refusal(_("Say which side the round ended on: light or dark."), "side");
  }
  if (!isTwoSided(game) && side) {
    throw new Refusal(_("Only the Flip deck has a light and a dark side."), "side");
  }
  const hands = readHands(game, table, entry, out, sideOf(game, side));
  if (pile) {
    const refusal = refusalOf(() => checkHand(pile, sideOf(game, side)));
    if (refusal) throw new Refusal(refusal.message, "pile");
    if (!allows(game.method, "pile")) {
      throw new Refusal(_("One pile only works with the method Winner takes all (A)."), "pile");
    }
    if (Object.keys(hands).length) {
      throw new Refusal(_("Enter either each hand or one pile, not both."), "pile");
    }
  }
  const adjustments = readAdjustments(game, table, entry.adjustments);
  return { out, nobody_out, order, side, hands, pile: pile && bareHand(pile), adjustments };
}

/** Anyone at the table can get one, also someone who sits the round out. */
export function readAdjustments(
  game: Game,
  table: Table,
  entered: readonly Adjustment[] = [],
): Adjustment[] {
  checkAdjustmentCount(entered.length);
  return entered.map((each, index) => {
    const field = `adjustments.${index}`;
    const player = seatedPlayer(game, everyoneAt(table), each.player, field).id;
    return checkedAdjustment({ ...each, player }, field);
  });
}

export function missingHands(game: Game, table: Table, entry: Entry): PlayerId[] {
  if (entry.pile || !countsHands(game, entry.nobody_out)) return [];
  return opponents(game, table, entry.out).filter((each) => !entry.hands[each]);
}

export function findPlayer(game: Game, id: PlayerId, field = "player"): Participant {
  const player = playerWithId(game, id);
  if (!player) throw new Refusal(_("%(name)s is not in this game.", { name: excerpt(id) }), field);
  return player;
}

export function seatedPlayer(
  game: Game,
  seats: readonly PlayerId[],
  id: PlayerId | null,
  field: string,
): Participant {
  if (!id) throw new Refusal(_("Say which player is meant."), field);
  const player = findPlayer(game, id, field);
  if (!seats.includes(player.id)) {
    throw new Refusal(_("%(name)s is not playing this round.", { name: player.name }), field);
  }
  return player;
}

/** The hands of those who are seated, in seat order. */
export const inSeatOrder = (
  seats: readonly PlayerId[],
  hands: Leftovers["hands"],
): Leftovers["hands"] =>
  Object.fromEntries(seats.flatMap((id) => (hands[id] ? [[id, hands[id]]] : [])));

/** The winner, if there is one, and the finishing order. */
function whoWentOut(game: Game, table: Table, entry: Entry) {
  if (entry.out && entry.nobody_out) {
    throw new Refusal(_("Say either who went out or that nobody won, not both."), "out");
  }
  if (entry.order?.length && !needsOrder(game)) {
    throw new Refusal(_("An order only works with the method Finishing order."), "order");
  }
  const order: PlayerId[] = [];
  for (const each of entry.order ?? []) {
    const { id, name } = seatedPlayer(game, table.seats, each, "order");
    if (order.includes(id)) {
      throw new Refusal(_("%(name)s is in the order twice.", { name }), "order");
    }
    order.push(id);
  }
  if (entry.nobody_out) return { out: null, order };
  const { id, name } = seatedPlayer(game, table.seats, entry.out ?? order[0] ?? null, "out");
  if (!order.length && needsOrder(game)) order.push(id);
  if (order.length && order[0] !== id) {
    throw new Refusal(
      _("%(name)s went out, and so must be first in the order.", { name }),
      "order",
    );
  }
  return { out: id, order };
}

const bareHand = ({ cards, loose }: Hand): Hand => ({ cards: [...cards], loose });

function readHands(
  game: Game,
  table: Table,
  entry: Entry,
  out: PlayerId | null,
  side: Side,
): Leftovers["hands"] {
  const hands: Leftovers["hands"] = {};
  for (const [holder, hand] of Object.entries(entry.hands)) {
    const { id, name } = seatedPlayer(game, table.seats, holder, "hands");
    const field = `hands.${name}`;
    const problem = refusalOf(() => checkHand(hand, side))?.message;
    if (problem) throw new Refusal(_("%(name)s: %(problem)s", { name, problem }), field);
    if (id !== out) {
      hands[id] = bareHand(
        hand.cards.includes(KNOCKED_OUT) ? { cards: [KNOCKED_OUT], loose: 0 } : hand,
      );
    } else if (handPoints(hand, side)) {
      throw new Refusal(_("%(name)s went out, and so holds no cards.", { name }), field);
    }
  }
  return inSeatOrder(table.seats, hands);
}
