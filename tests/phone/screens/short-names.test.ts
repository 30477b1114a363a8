import assert from "node:assert/strict";
import { test } from "node:test";
import { shortName } from "../../../static/js/screens/play/short-names.ts";
import { dice } from "../sync/dice.ts";

function shortened(names, room) {
  const players = names.map((name) => ({ id: name, name }));
  return names.map((name) => shortName(players, name, room));
}

test("a name that does not fit takes its most telling form that is nobody else's", () => {
  const names = ["West", "South Pole", "North East", "Northampton", "Westerly", "Westwards"];
  assert.deepEqual(shortened(names, 5), ["West", "South", "North", "N…on", "W…ly", "W…ds"]);
  assert.deepEqual(shortened(["Northern Lights", "Easterly"], 5), ["NL", "Eas"]);
  assert.deepEqual(shortened(["Northumberland", "East Anglia"], 8), ["Northu…", "East"]);
  assert.deepEqual(shortened(["Northerly", "Northeasterly"], 5), ["N·1", "N·2"]);
});

test("no two players ever get the same short name, and each fits", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const { pick } = dice(seed);
    const word = () => pick(["N", "NE", "Nor", "North", "Northerly", "East", "🂡🂡🂡"]);
    const name = () => [word(), word(), word()].slice(pick([0, 1, 2])).join(pick([" ", "-", ""]));
    const names = [...new Set(Array.from({ length: 16 }, name))];
    const short = shortened(names, pick([4, 5, 8]));
    assert.equal(new Set(short).size, names.length, `${short}`);
    assert.ok(short.every((each) => [...each].length <= 8));
  }
});
