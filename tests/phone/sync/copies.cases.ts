import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Clock } from "./device.ts";
import { bring, call, contentsOf, undoImport } from "./host.ts";
import { Pocket } from "./pocket.ts";
import { emptyTable, TWO } from "./table.ts";

const RELEASED = readFileSync("tests/exchange/pocket-copy-format-1.json", "utf8");
const NO_END = { target: 900, rounds: null, minutes: null };

/** A game that North has won, on two phones. */
function twoPockets() {
  const clock = new Clock();
  const [one, two] = [new Pocket(clock), new Pocket(clock)];
  one.start(TWO, { target: 100 });
  for (const points of [40, 40, 30]) one.save("North", { East: points });
  assert.deepEqual(two.read(one.copy()).fates, ["added"]);
  return [one, two.watch(one.game)];
}

const CHANGES = {
  "a doubled round is deleted": (phone) => phone.delete(2) && phone.save("East", { North: 100 }),
  "the table plays on": (phone) => phone.give({ type: "change-end", end: NO_END }),
  "the winning round is corrected": (phone) => phone.correct(3, "East", { North: 100 }),
  "a title is added": (phone) => phone.give({ type: "describe", title: "Friday" }),
};
const state = ({ shown, totals }) => [shown.title, shown.end, totals];

for (const [name, change] of Object.entries(CHANGES)) {
  test(`${name}: the later copy replaces the game, and the earlier changes nothing`, () => {
    const [one, two] = twoPockets();
    const [older, before] = [one.copy(), state(two)];
    change(one);
    assert.deepEqual(one.read(older).fates, ["left"]);
    const { fates, undo } = two.read(one.copy());
    assert.deepEqual([fates, state(two)], [["updated"], state(one)]);
    undo();
    assert.deepEqual(state(two), before);
    assert.deepEqual(two.read(one.copy()).fates, ["updated"]);
  });
}

test("a version that was skipped is not asked about again, and stays on its own phone", () => {
  const [one, two] = twoPockets();
  one.delete(3);
  two.give({ type: "describe", title: "Friday" });
  assert.deepEqual(two.read(one.copy()).fates, ["asked"]);
  two.read(one.copy(), "skip");
  assert.deepEqual(two.read(one.copy()).fates, ["left"]);
  assert.deepEqual(one.read(two.copy()).fates, ["asked"]);
});

test("two copies that each changed only the date are not the same", () => {
  const [one, two] = twoPockets();
  one.give({ type: "set-date", started_at: "2024-03-01T12:00:00.000Z", dating: "day" });
  two.give({ type: "set-date", started_at: "2024-03-08T12:00:00.000Z", dating: "day" });
  assert.deepEqual(two.read(one.copy()).fates, ["asked"]);
  two.give({ type: "set-date", started_at: "2024-03-01T12:00:00.000Z", dating: "day" });
  assert.deepEqual(two.read(one.copy()).fates, ["left"]);
});

test("a new name reaches the other phone, and an old copy does not bring the old one back", () => {
  const [one, two] = twoPockets();
  const older = one.copy();
  one.rename("East", "West");
  one.start(["West", "East"]);
  const { renames, undo } = two.read(one.copy());
  two.read(older);
  assert.deepEqual([renames, two.names], [[["East", "West"]], ["East", "North", "West"]]);
  assert.equal(two.shown.players[1].name, "West");
  undo();
  assert.deepEqual(two.names, ["East", "North"]);
});

test("a merge reaches the other phone, unless the two have met there", () => {
  const [one, two] = twoPockets();
  const three = new Pocket(one.clock);
  one.start(["North", "Eest"]);
  for (const phone of [two, three]) phone.read(one.copy());
  three.start(["East", "Eest"]);
  one.rename("Eest", "East");
  assert.deepEqual(one.read(two.copy()).fates, ["left", "left"]);
  for (const phone of [two, three]) phone.read(one.copy());
  assert.deepEqual([one.names, two.names, three.names.length], [one.names, ["East", "North"], 3]);
  one.read(three.copy());
  assert.deepEqual(one.names, three.names);
});

test("a deleted game stays deleted until it is asked back", () => {
  const [one, two] = twoPockets();
  two.give({ type: "delete" });
  one.delete(3);
  assert.deepEqual(two.read(one.copy()).fates, ["deleted"]);
  assert.deepEqual(two.read(one.copy(), undefined, true).fates, ["added"]);
  assert.deepEqual([two.shown.deleted, two.totals], [false, [80, 0]]);
});

test("a released copy opens, and is asked about only where it cannot tell", async () => {
  const [pocket, table] = [new Pocket(), await emptyTable()];
  assert.deepEqual(pocket.read(RELEASED).fates, ["added"]);
  assert.deepEqual(pocket.watch(pocket.phone.games()[0].id).totals, [47, 9, 0]);
  assert.deepEqual(await bring(table.key, RELEASED, "skip"), [{ fate: "new", asked: false }]);
  assert.deepEqual(await bring(table.key, pocket.copy(), "skip"), [
    { fate: "known", asked: false },
  ]);
  pocket.rename("East", "West");
  pocket.delete(1);
  assert.deepEqual([pocket.read(RELEASED).fates, pocket.names.length], [["left"], 3]);
  assert.equal((await bring(table.key, pocket.copy(), "skip"))[0].fate, "updated");
  assert.deepEqual(pocket.read(RELEASED.replace("Friday", "Monday")).fates, ["asked"]);
});

test("games that the first release stored get an ancestry, and keep their origin", () => {
  const [one, two] = twoPockets();
  const origin = `${"1".repeat(32)} ${"2".repeat(36)} ${"3".repeat(8)} ${"4".repeat(8)}`;
  for (const { phone, shown } of [one, two]) {
    const released = { ...shown, ancestry: undefined, origin: undefined, archived: { origin } };
    phone.keepChange({ games: [released], lineages: {} });
  }
  one.delete(3);
  assert.equal(JSON.parse(one.copy()).games[0].origin, origin);
  assert.deepEqual([two.read(one.copy()).fates, two.totals], [["updated"], [80, 0]]);
});

/** A game of three rounds that its phone could not send, and its file. */
async function unsentGame() {
  const table = await emptyTable();
  const phone = table.device().open({ key: (await contentsOf(table.key)).id });
  await table.cutOff(phone);
  table.game = phone.start(TWO);
  const undos = [7, 20, 100].map((points) => phone.save("North", { East: points }));
  const file = () => phone.phone.archiveOf(phone.phone.unsent());
  return { table, phone, undos, file };
}

const write = (table, method, path, body) =>
  call(table.api + path, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

async function assertSettled({ table, phone }, points) {
  await table.reconnect(phone);
  const { games } = await table.get("games");
  assert.deepEqual(
    games.map(({ rounds }) => rounds.map((each) => each.points.North)),
    [points],
  );
  assert.deepEqual([phone.conflict, phone.phone.unsent()], [null, []]);
  assert.equal(phone.shown.revision, games[0].revision);
}

test("an imported game gets a title, a merge and a deletion, and then its phone sends it", async () => {
  const unsent = await unsentGame();
  const { table, phone, file } = unsent;
  await bring(table.key, file(), "skip");
  const { players, rounds } = await table.get(`games/${table.game}`);
  const other = JSON.parse(
    (await write(table, "POST", "games", { players: ["West", "South"] })).text,
  );
  await write(table, "DELETE", `games/${other.id}`);
  await write(table, "POST", `players/${players[1].id}/merge`, { into: other.players[0].id });
  await write(table, "PUT", `games/${table.game}/details`, { title: "Friday" });
  await write(table, "PUT", `games/${table.game}/rounds/${rounds[0].id}`, {
    version: 1,
    out: "North",
    hands: { West: 8 },
  });
  phone.save("North", { East: 3 });
  await assertSettled(unsent, [8, 20, 100, 3]);
  assert.deepEqual([phone.shown.title, phone.shown.players[1].name], ["Friday", "West"]);
});

for (const isImportedFirst of [true, false]) {
  test(`what is undone or corrected after the file was saved counts, imported first: ${isImportedFirst}`, async () => {
    const unsent = await unsentGame();
    const { table, phone, undos, file } = unsent;
    phone.correct(1, "North", { East: 8 });
    const saved = file();
    undos[2]();
    phone.correct(2, "North", { East: 21 });
    if (isImportedFirst) await bring(table.key, saved, "skip");
    await assertSettled(unsent, [8, 21]);
    assert.deepEqual(await bring(table.key, saved, "skip"), [{ fate: "known", asked: false }]);
  });
}

test("a round that the file lacks is brought back after the import", async () => {
  const unsent = await unsentGame();
  unsent.file();
  const undo = unsent.phone.delete(3);
  await bring(unsent.table.key, unsent.file(), "skip");
  undo();
  await assertSettled(unsent, [7, 20, 100]);
});

test("undoing the import loses no game, before or after the phone has heard of it", async () => {
  const [before, after] = [await unsentGame(), await unsentGame()];
  for (const { table, phone, file } of [before, after]) {
    await bring(table.key, file(), "skip");
    phone.phone.take(await table.get(`games/${table.game}?by=id`));
  }
  assert.equal(await undoImport(before.table.key), 0);
  await assertSettled(before, [7, 20, 100]);
  await assertSettled(after, [7, 20, 100]);
  assert.equal(await undoImport(after.table.key), 1);
  await assertSettled(after, [7, 20, 100]);
});

test("a file that another group imports leaves the game its id", async () => {
  const unsent = await unsentGame();
  await bring((await emptyTable()).key, unsent.file(), "skip");
  await assertSettled(unsent, [7, 20, 100]);
});
