// The game as it will be once everything in the outbox has arrived.
import { opponents, roundPoints, sum } from "../points.js";
import { refused, waiting } from "./outbox.js";
import { state } from "./state.js";

let latest = {};

/** Worked out once for each change, since every tap on a card asks. */
export function provisional() {
  const { game, changes } = state;
  if (latest.game !== game || latest.changes !== changes)
    latest = { game, changes, view: applied() };
  return latest.view;
}

function applied() {
  const { game } = state;
  const view = {
    rounds: [...game.rounds],
    open: game.open_round,
    dealer: game.dealer,
    deleted: {},
  };
  const refusedKey = refused()?.key;
  for (const item of waiting()) {
    // A refused new round still holds its place for the rounds behind it.
    const isNewRound = item.action === "save" && !item.body.version;
    if (item.key !== refusedKey || isNewRound) APPLY[item.action](view, item);
  }
  const differs = (round, index) => round !== game.rounds[index];
  return {
    ...view,
    number: view.rounds.length + 1,
    totals: totals(view),
    table: nextTable(view),
    differs: view.rounds.length !== game.rounds.length || view.rounds.some(differs),
  };
}

export const missingHands = (table, round) =>
  opponents(state.game, { ...table, ...round }).filter((id) => !round.hands[id]);

export const canGoOut = ({ seats }, out) =>
  seats.includes(out) && opponents(state.game, { seats, out }).length > 0;

const indexOf = (view, id) => view.rounds.findIndex((round) => round.id === id);

// An item may have arrived though its answer was lost, so none may count twice.
const APPLY = {
  save(view, { id, body }) {
    const index = indexOf(view, id);
    const known = view.rounds[index];
    if (!known && !body.version && isStillToCome(view, body)) add(view, id, body);
    else if (known && known.version === body.version) {
      view.rounds[index] = scored({ ...known, pile: null, ...body });
    }
  },
  delete(view, { id }) {
    const index = indexOf(view, id);
    if (index < 0) return;
    const [round] = view.rounds.splice(index, 1);
    view.deleted[id] = { index, round };
    if (index === view.rounds.length) view.dealer = round.dealer ?? view.dealer;
  },
  restore(view, { id }) {
    const { index, round } = view.deleted[id] ?? {};
    if (!round) return;
    view.rounds.splice(index, 0, round);
    if (round === view.rounds.at(-1) && round.dealer) view.dealer = seatAfter(round.dealer);
  },
  share(view, { id, body }) {
    if (indexOf(view, id) >= 0 || !isStillToCome(view, body)) return;
    const hands = { ...(view.open?.side === body.side && view.open.hands), ...body.hands };
    delete hands[body.out];
    view.open = { id: view.open?.id ?? id, out: body.out, side: body.side, hands };
    if (!missingHands(nextTable(view), view.open).length) add(view, view.open.id, view.open);
  },
  cancel(view, { id }) {
    if (view.open?.id === id) view.open = null;
  },
};

/** Not if its place is taken, nor while the round before it is still open. */
function isStillToCome(view, { number, after }) {
  const meant = indexOf(view, after) < 0 ? number : indexOf(view, after) + 2;
  const next = view.rounds.length + 1;
  return !state.game.finished && (meant === next || (meant > next && !view.open));
}

function add(view, id, { out, side, hands, pile }) {
  const table = nextTable(view);
  view.rounds.push(scored({ ...table, id, version: 1, out, side, hands: hands ?? {}, pile }));
  Object.assign(view, { open: null, dealer: seatAfter(table.dealer) });
}

const scored = (round) => ({ ...round, points: roundPoints(state.game, round), waiting: true });

function totals({ rounds }) {
  const { game } = state;
  const pointsIn = (list, id) => sum(list.map((round) => round.points[id] ?? 0));
  const total = (each) => each.total - pointsIn(game.rounds, each.id) + pointsIn(rounds, each.id);
  return Object.fromEntries(game.standings.map((each) => [each.id, total(each)]));
}

function clockwiseFrom(player) {
  const order = state.game.players.map(({ id }) => id);
  return [...order.slice(order.indexOf(player)), ...order];
}

const seatAfter = (player) => clockwiseFrom(player)[1];

export function nextTable(view) {
  const { game } = state;
  const total = totals(view);
  const stillIn = game.players.filter(({ id }) => !game.knockout || total[id] < game.end.target);
  const idsOf = (presence) =>
    stillIn.filter((each) => each.presence === presence).map(({ id }) => id);
  const seats = idsOf("playing");
  const dealer = clockwiseFrom(view.dealer).find((id) => seats.includes(id));
  return { seats, resting: idsOf("resting"), dealer };
}
