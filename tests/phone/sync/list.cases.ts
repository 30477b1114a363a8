// A group's list of games on its phones. tests/phone/parity/list.ts compares it with the API.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { tallyAt } from "../../../static/js/review/nights.ts";
import { emptyTable, TWO } from "./table.ts";

function win(device, winner, names = TWO) {
  const game = device.start(names, { target: 5 });
  device.save(winner, { [names.find((name) => name !== winner)]: 9 });
  return game;
}

/** As a board shows it. */
function tally({ phone }, game) {
  const list = phone.listAround(game);
  const found = list.complete && tallyAt(list, game);
  const wins = ({ player, wins }) => `${list.players.get(player).name} ${wins}`;
  return found && `Game ${found.number}: ${found.wins.map(wins).join(", ")}`;
}

async function phonesOf(table, count) {
  const phones = Array.from({ length: count }, () => table.device());
  for (const { phone } of phones) await phone.ready.then(phone.list);
  await table.sync(...phones);
  return phones;
}

test("the tally is right after missed games, a late join and another phone's correction", async () => {
  const table = await emptyTable();
  const [north, east] = await phonesOf(table, 2);
  await table.cutOff(east);
  const games = Array.from({ length: 13 }, (_, n) => win(north, TWO[n % 2]));
  const last = north.start(TWO);
  await table.sync(north);
  await table.reconnect(east);
  const late = table.device().watch(last);
  assert.equal(tally(late, last), false);
  await table.sync(late);
  for (const each of [north, east, late])
    assert.equal(tally(each, last), "Game 14: North 7, East 6");

  await table.sync(east.watch(games[0]));
  east.correct(1, "East", { North: 9 });
  await table.sync(east, north, late);
  for (const each of [north, east, late])
    assert.equal(tally(each, last), "Game 14: East 7, North 6");
});

test("waiting games lie on top, under the group's ids for names made up here", async () => {
  const table = await emptyTable();
  const [north, east] = await phonesOf(table, 2);
  await table.cutOff(east);
  const first = win(north, "North");
  const second = win(east, "North");
  await table.sync(north);
  // The list gets through, and the phone's own game does not.
  east.isCutOff = false;
  east.mishaps = Array(9).fill(() => Promise.reject(new TypeError("Failed to fetch")));
  await table.sync(east);
  assert.deepEqual([east.phone.isWaiting(second), east.phone.list().players.size], [true, 2]);
  assert.equal(tally(east, second), "Game 2: North 2");

  await table.sync(north.watch(first));
  await table.cutOff(north);
  north.give({ type: "delete" });
  assert.deepEqual(north.phone.list().games, []);
});

test("a board does not read the list, and a round does not wait for it", async () => {
  const table = await emptyTable();
  const { promise: arrived, resolve: arrive } = Promise.withResolvers();
  const network = async (device, url, options) => {
    if (url.includes("/changes")) await arrived;
    return table.network(device, url, options);
  };
  const north = table.device({ network });
  table.game = north.start(TWO);
  await table.sync(north);
  assert.ok(!north.storage.reads.includes("list"));
  north.phone.list();
  north.save("North", { East: 7 });
  while (north.phone.isWaiting(table.game)) await tick();
  assert.deepEqual([await table.stored(), north.phone.list().complete], [["North: East 7"], false]);
  arrive();
  await table.sync(north);
  assert.equal(north.phone.list().complete, true);
});

test("while nothing changes, it asks for the revision only and writes nothing", async () => {
  const table = await emptyTable();
  const [north] = await phonesOf(table, 1);
  win(north, "North");
  await table.sync(north, north.watch(null));
  const list = north.phone.list();
  [table.reads, north.storage.writes] = [[], []];
  await table.sync(north);
  assert.deepEqual([table.reads, north.storage.writes], [["GET revision"], []]);
  assert.equal(north.phone.list(), list);
});

test("a table's link never asks for the list, and a phone without storage gets it", async () => {
  const table = await emptyTable();
  const [north] = await phonesOf(table, 1);
  const game = win(north, "North");
  await table.sync(north);
  table.reads = [];
  const atTable = table.device().open({ oneGame: true }).watch(game);
  atTable.phone.list();
  await table.sync(atTable);
  assert.deepEqual(
    table.reads.filter((read) => !read.includes(game)),
    ["GET bonuses?by=id"],
  );
  assert.equal(atTable.phone.list().complete, false);

  north.storage.isBlocked = true;
  (await north.reload()).phone.list();
  await table.sync(north);
  assert.deepEqual([north.phone.list().complete, north.phone.list().games.length], [true, 1]);
});

test("an old game that was opened is kept, and can be corrected offline", async () => {
  const table = await emptyTable();
  const [north] = await phonesOf(table, 1);
  const [oldest] = Array.from({ length: 52 }, () => win(north, "North"));
  await table.sync(north);
  north.start(TWO);
  await table.cutOff(await north.reload());
  assert.equal(north.phone.game(oldest), undefined);
  await table.sync(north.watch(oldest));
  north.correct(1, "East", { North: 9 });
  (await north.watch(null).reload()).phone.list();
  await table.sync(north);
  assert.equal(north.phone.list().games.at(-1).finishes[1].won, true);
});
