// The phone's side of test_parity.py. It reads a question from standard input.

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { boxedDeck } from "../../../static/js/rules/boxed-decks.ts";
import * as changes from "../../../static/js/rules/changes.ts";
import { apply } from "../../../static/js/rules/commands/index.ts";
import { dealMatters } from "../../../static/js/rules/commands/rounds.ts";
import { findOrAddPlayers, planLike } from "../../../static/js/rules/commands/starting.ts";
import { sideOf } from "../../../static/js/rules/deck.ts";
import { defaultEnd, proposedEnd } from "../../../static/js/rules/ends.ts";
import { workedExample } from "../../../static/js/rules/example.ts";
import { nameOf } from "../../../static/js/rules/game.ts";
import { surplusWarning } from "../../../static/js/rules/hands.ts";
import { nameKey } from "../../../static/js/rules/names.ts";
import { refusalOf } from "../../../static/js/rules/refusal.ts";
import { isTie } from "../../../static/js/rules/replay.ts";
import { lastPlaced } from "../../../static/js/rules/results.ts";
import { snapshotOf } from "../../../static/js/rules/snapshot.ts";

const DERIVED = ["url", "revision", "finished", "winners", "last_place", "dealer", "standings"];
const OF_COPIES = ["origin", "split_from", "ancestry"];

const without = (object, ...keys) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

/** What the phone keeps of the API's game, with times in one spelling. */
function recordOf(game) {
  const round = (each) => each && without(each, "number", "points");
  const record = {
    ...without(game, ...DERIVED, ...OF_COPIES, "tournament"),
    players: game.players.map((each) => without(each, "knocked_out")),
    rounds: game.rounds.map(round),
    deleted_rounds: game.deleted_rounds.map(round),
  };
  const isHere = (id) => game.players.some((each) => each.id === id);
  return JSON.parse(JSON.stringify(record), (key, value) => {
    if (value === null) return value;
    if (key === "among" || key === "circle") return value.filter(isHere);
    if (key === "deadline" || key.endsWith("_at")) return Date.parse(value);
    return value.loose === undefined ? value : without(value, "points");
  });
}

function board({ game, table, outcome }) {
  const { standings, endings, winners, knockedOut } = outcome;
  const last = lastPlaced(game, outcome);
  return { table, standings, endings: endings.toSorted(), winners, last, knockedOut };
}

function offers(snapshot, now) {
  const { game, outcome, table } = snapshot;
  const { worth, points } = workedExample(game, table.dealer);
  const plan = planLike(game);
  return {
    points: outcome.points,
    history: outcome.history,
    starts: outcome.starts,
    isTie: isTie(game, outcome),
    obstacle: changes.obstacle(snapshot)?.code ?? null,
    presences: game.players.map((each) => changes.possiblePresences(snapshot, each).sort()),
    teams: [...changes.teamsInPlay(snapshot).keys()],
    offeredStart: changes.offeredStart(snapshot),
    latecomers: changes.latecomers(snapshot).sort(),
    defaultEnd: defaultEnd(game.method, boxedDeck(game.deck), game.players.length, game.rotating),
    proposedEnd: proposedEnd(snapshot, Date.parse(now)),
    dealMatters: game.rounds.slice(0, 1).map((each) => dealMatters(game, each.id)),
    example: { worth, points },
    rematch: {
      players: plan.players.map((each) => each.name),
      teams: plan.teams.map((team) => team.map((id) => nameOf(game, id))),
      awards: plan.awards,
    },
    warnings: game.rounds.map((each) =>
      surplusWarning(Object.values(each.hands), sideOf(game, each.side)),
    ),
  };
}

function frozen(value) {
  if (Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

function take(before, step) {
  const { command } = step;
  if (command.type === "start") command.cards ??= boxedDeck(command.deck).cards;
  let game = before;
  const refusal = refusalOf(() => {
    game = apply(frozen(before), frozen(command));
  });
  const { message, field, code = null, round = null } = refusal ?? {};
  assert.deepEqual(
    refusal && { kind: refusal.constructor.name, message, field, code, round },
    step.refusal ?? null,
  );
  if (step.board) assert.deepEqual(board(snapshotOf(game)), step.board);
  if (!step.game) return game;
  assert.deepEqual(recordOf(game), recordOf(step.game));
  assert.deepEqual(offers(snapshotOf(game), step.now), step.offers);
  // As a phone does, it plays on from the server's answer.
  return step.game;
}

const answers = {
  /** How many steps agreed. */
  games(games) {
    let agreed = 0;
    for (const { seed, steps } of games.map((each) => JSON.parse(each))) {
      let game = null;
      for (const [index, step] of steps.entries()) {
        try {
          game = take(game, step);
          game = step.imported ?? game;
        } catch (error) {
          console.error(
            `Seed ${seed}, step ${index}: ${JSON.stringify(step.command)}\n${error.stack}`,
          );
          process.exit(1);
        }
        agreed += 1;
      }
    }
    return agreed;
  },
  nameKeys: (names) => names.map(nameKey),
  colours: ({ names, known }) =>
    findOrAddPlayers(names, known, () => "").map((each) => each.colour),
};

console.log(JSON.stringify(answers[process.argv[2]](await json(process.stdin))));
