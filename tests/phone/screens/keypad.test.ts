import assert from "node:assert/strict";
import { test } from "node:test";
import { boxedDeck } from "../../../static/js/rules/boxed-decks.ts";
import { startGame } from "../../../static/js/rules/commands/starting.ts";
import { readPartialEntry } from "../../../static/js/rules/entries.ts";
import { roundPoints } from "../../../static/js/rules/scoring.ts";
import { snapshotOf } from "../../../static/js/rules/snapshot.ts";
import * as keys from "../../../static/js/screens/play/keypad/actions.ts";
import {
  emptyHand,
  hasPoints,
  isEntered,
  keysOf,
} from "../../../static/js/screens/play/keypad/draft.ts";
import { sheetOf } from "../../../static/js/screens/play/keypad/sheet.ts";
import { runTogether, written } from "../../../static/js/screens/play/keypad/sums.ts";
import { dice } from "../sync/dice.ts";

const NAMES = ["North", "East", "South", "West"];
const PAIRS = [
  ["North", "South"],
  ["East", "West"],
];

/** A keypad on which North went out. `press` does what a key does, with the sheet of the moment. */
function keypad(deck, teams = []) {
  const game = startGame({
    ...{ game: "game", at: "2026-01-01T00:00:00Z", title: "", method: "A", teams, deck },
    players: NAMES.map((name, colour) => ({ id: name, name, colour })),
    cards: boxedDeck(deck).cards,
    end: { target: 500, rounds: null, minutes: null },
  });
  const side = deck === "flip" ? "light" : null;
  const way = { points: false, pile: false };
  const draft = { id: "round", out: "North", side, hands: {}, pile: emptyHand(), way };
  const sheet = (shown = draft) => sheetOf(snapshotOf(game), shown, { me: null });
  function press(key, ...values) {
    draft.problem = null;
    key(sheet(), ...values);
    keys.fetchOntoPile(sheet());
  }
  return { game, draft, sheet, press, sum: () => sheet().points[draft.out] };
}

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** What a person makes of a written sum. */
const readAloud = (text) =>
  Function(`return ${text.replace(/[+×]$/, "").replaceAll("×", "*") || 0}`)();

/** Adds up the tray. Hand by hand, it opens each hand in turn on a copy, as a player could. */
function sumShown({ draft, sheet }) {
  const { side, holders } = sheet();
  const worth = ({ counted }) =>
    total(counted.cards.map((code) => side.find((card) => card.code === code).points)) +
    readAloud(written(keysOf(counted)));
  if (draft.way.pile) return total(sheet().tray.map(worth));
  const trays = holders.flatMap((id) => {
    const copy = structuredClone(draft);
    keys.showHand(sheet(copy), id);
    return sheet(copy).tray;
  });
  return total(trays.map(worth));
}

function pressAnyKey(pad, { pick, chance }) {
  const { game, draft, sheet, press } = pad;
  const { side, holders, tray } = sheet();
  const held = pick(tray);
  const code = chance(0.2) ? side.at(-1).code : pick(side).code;
  const before = pad.sum();
  const keepsSum = (key, value) => {
    press(key, value);
    assert.equal(pad.sum(), before, key.name);
  };
  const card = () => {
    const { round, typed, current } = sheet();
    const replacesSentHand = round.hands[current] && !typed[current];
    const isPlain = code !== "out" && !keys.isKnockedOut(sheet()) && !replacesSentHand;
    press(keys.addCard, code);
    if (isPlain) assert.equal(pad.sum(), before + side.find((each) => each.code === code).points);
  };
  pick([
    card,
    card,
    () => press(keys.typeKey, pick(["0", "1", "9", "+20", "+50"])),
    () => keepsSum(keys.typeKey, pick(["+", "×"])),
    () => press(keys.erase),
    () =>
      held.counted.cards.length &&
      press(() => keys.takeBackCard(held, pick([...held.counted.cards.keys()]))),
    () => hasPoints(held.counted) && press(() => keys.takeBackPoints(held)),
    () => !draft.way.pile && keepsSum(keys.showHand, pick(holders)),
    () => keepsSum(keys.usePoints, chance(0.5)),
    // A sent hand that was taken off the pile counts again hand by hand, where its tab shows it.
    () => (game.open_round ? press : keepsSum)(keys.togglePile),
    () => press(keys.setWinner, pick(NAMES)),
    () => draft.side && Object.assign(draft, { side: pick(["light", "dark"]) }),
    () => chance(0.2) && sendHand(pad, pick(holders), code),
  ])();
}

/** As another phone does. */
function sendHand({ game, draft: { id, out, side }, press }, player, code) {
  const sent = game.open_round?.side === side ? game.open_round.hands : {};
  const hands = { ...sent, [player]: { cards: [code], loose: 0 } };
  game.open_round = { id, out, side, hands, adjustments: [] };
  press(() => {});
}

test("the sum, and what would be saved, is always that of the cards shown", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const random = dice(seed);
    const pad = keypad(random.pick(["classic", "no-mercy", "flip"]), random.pick([[], PAIRS]));
    for (let step = 0; step < 40; step++) {
      pressAnyKey(pad, random);
      const { game, table, round } = pad.sheet();
      assert.equal(pad.sum(), sumShown(pad), `seed ${seed}, step ${step}`);
      if (pad.sum() > 9999) break;
      const saved = roundPoints(game, table, readPartialEntry(game, table, round));
      assert.equal(saved[round.out], pad.sum(), `seed ${seed}, step ${step}`);
    }
  }
});

test("a pile with Knocked out and other cards keeps its sum, and says why it stays a pile", () => {
  const { draft, press, sum } = keypad("no-mercy");
  press(keys.togglePile);
  for (const code of ["out", "9", "wild-draw-ten"]) press(keys.addCard, code);
  press(keys.togglePile);
  assert.match(draft.problem, /stands for a whole hand/);
  press(keys.togglePile);
  assert.equal(sum(), 309);
});

test("after Knocked out the keys say why they do nothing, and taking it back restores the hand", () => {
  const { draft, sheet, press, sum } = keypad("no-mercy");
  for (const code of ["7", "out"]) press(keys.addCard, code);
  assert.deepEqual(sheet().tray[0].counted.cards, ["out"]);
  for (const [key, value] of [
    [keys.addCard, "9"],
    [keys.typeKey, "9"],
  ]) {
    press(key, value);
    assert.match(draft.problem, /Take it back first/);
    assert.equal(sum(), 250);
  }
  press(keys.erase);
  assert.equal(sum(), 7);
});

test("a number that is not being typed is replaced by a digit, and kept by + and by erasing", () => {
  for (const [first, expected] of [
    [() => {}, 95],
    [(sheet) => keys.typeKey(sheet, "+"), 195],
    [keys.erase, 1095],
  ]) {
    const { draft, press, sum } = keypad("classic");
    Object.assign(draft, { hands: { East: { cards: [], loose: 100 } } });
    press(keys.usePoints, true);
    press(first);
    for (const digit of "95") press(keys.typeKey, digit);
    assert.equal(sum(), expected);
  }
});

test("a hand that another phone sends shows on the pile, and can be taken off it", () => {
  const pad = keypad("classic");
  pad.press(keys.togglePile);
  sendHand(pad, "South", "7");
  assert.equal(pad.sum(), 7);
  pad.press(keys.erase);
  assert.equal(pad.sum(), 0);
  assert.ok(!pad.sheet().tray.some(({ counted }) => isEntered(counted)));
});

function typed(presses, hand = emptyHand()) {
  const pad = keypad("classic");
  pad.draft.hands.East = hand;
  pad.press(keys.usePoints, true);
  for (const key of presses.split(" ")) pad.press(key === "⌫" ? keys.erase : keys.typeKey, key);
  return [written(keysOf(hand)), pad.sum(), ...(pad.draft.problem ? [pad.draft.problem] : [])];
}

test("the points pad writes a sum as people count it", () => {
  for (const [presses, ...expected] of [
    ["+20 +20 +20 +50 +50 9 + 4", "3×20+2×50+9+4", 173],
    ["7 × +20 2 × +50 9", "7×20+2×50+9", 249],
    ["+20 × 7 +50 × 2", "20×7+50×2", 240],
    ["7 × 2 0 + 5", "7×20+5", 145],
    ["7 +20 5", "7+20+5", 32],
    ["1 2 0 +20", "120+20+", 140],
    ["7 × +20 +20", "8×20+", 160],
    ["2 × 3 × +20 +20", "2×3×20+20+", 140],
    ["× + 0 0 7 × + + 1", "7+1", 8],
    ["+20 +20 +20 ⌫", "2×20+", 40],
    ["7 + + + ⌫ 1", "71", 71],
    ["+50 ⌫", "", 0],
    ["+50 × 2 0 0", "50×20", 1000, "10000 points is too much. The most is 9999."],
  ]) {
    assert.deepEqual(typed(presses), expected, presses);
  }
});

test("digits that run together after a counted card can be split into cards", () => {
  for (const [presses, number, sum] of [
    ["+20 +20 +50 7 5", "75", "2×20+50+7+5"],
    ["+20 3 + 7 5 1 +50", "751", "20+3+7+5+1+50+"],
    ["+20 0 7 5", "75", "20+7+5"],
    ["7 5"],
    ["7 5 +20"],
    ["+20 7 + 5"],
    ["+50 1 2 × +20"],
    ["+20 × 1 2"],
  ]) {
    const keys = presses.split(" ");
    const found = runTogether(keys);
    assert.deepEqual([found?.number, found ? written(found.apart) : undefined], [number, sum]);
    if (found) assert.ok(written(keys).startsWith(number, found.at));
  }
});

test("a sum goes on from a corrected hand, and from a draft of an earlier release", () => {
  assert.deepEqual(typed("+20", { cards: [], loose: 77 }), ["77+20+", 97]);
  assert.deepEqual(typed("× 2", { cards: [], added: [20, 50], loose: 7 }), ["20+50+7×2", 84]);
  assert.deepEqual(typed("3", { cards: [], added: [20], loose: null }), ["20+3", 23]);
});
