// The game as it will be once everything in the outbox has arrived.
import { opponents, roundPoints, sum } from "../points.js";
import { refused, waiting } from "./outbox.js";
import { state } from "./state.js";

export function provisional() {
  const { game } = state;
  const view = { rounds: [...game.rounds], open: game.open_round, deleted: {} };
  const refusedKey = refused()?.key;
  for (const item of waiting()) {
    if (item.key !== refusedKey || !item.body.version) APPLY[item.action](view, item, refusedKey);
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

// An item may have arrived though its answer was lost, so none may count twice.
const APPLY = {
  save(view, { id, body }) {
    const index = view.rounds.findIndex((round) => round.id === id);
    const known = view.rounds[index];
    if (!known && !body.version) add(view, id, body);
    else if (known && known.version === body.version) {
      view.rounds[index] = scored({ ...known, pile: null, ...body, version: known.version + 1 });
    }
  },
  delete(view, { id }) {
    const index = view.rounds.findIndex((round) => round.id === id);
    if (index >= 0) view.deleted[id] = [index, 0, ...view.rounds.splice(index, 1)];
  },
  restore(view, { id }) {
    if (view.deleted[id]) view.rounds.splice(...view.deleted[id]);
  },
  share(view, { key, id, body }, refusedKey) {
    if (key === refusedKey || body.number <= view.rounds.length) return;
    const hands = { ...(view.open?.side === body.side && view.open.hands), ...body.hands };
    delete hands[body.out];
    view.open = { id: view.open?.id ?? id, out: body.out, side: body.side, hands };
    if (!missingHands(nextTable(view), view.open).length) add(view, view.open.id, view.open);
  },
  cancel(view, { id }) {
    if (view.open?.id === id) view.open = null;
  },
};

function add(view, id, body) {
  if (state.game.finished || body.number <= view.rounds.length) return;
  view.rounds.push(scored({ ...nextTable(view), hands: {}, ...body, id, version: 1 }));
  view.open = null;
}

const scored = (round) => ({ ...round, points: roundPoints(state.game, round), waiting: true });

function totals({ rounds }) {
  const { game } = state;
  const pointsIn = (list, id) => sum(list.map((round) => round.points[id] ?? 0));
  const total = (each) => each.total - pointsIn(game.rounds, each.id) + pointsIn(rounds, each.id);
  return Object.fromEntries(game.standings.map((each) => [each.id, total(each)]));
}

function nextTable(view) {
  const { game } = state;
  const total = totals(view);
  const stillIn = game.players.filter(({ id }) => !game.knockout || total[id] < game.end.target);
  const idsOf = (presence) =>
    stillIn.filter((each) => each.presence === presence).map(({ id }) => id);
  const seats = idsOf("playing");
  const order = game.players.map(({ id }) => id);
  const last = view.rounds.at(-1);
  const passed = last && !game.rounds.some(({ id }) => id === last.id);
  const from = passed ? order.indexOf(last.dealer) + 1 : order.indexOf(game.dealer);
  const dealer = [...order.slice(from), ...order].find((id) => seats.includes(id));
  return { seats, resting: idsOf("resting"), dealer };
}
