import { expect, test } from "vitest";
import { cost } from "../../../sim/scenario/sailing/cost.ts";
import { muster } from "../../../sim/scenario/sailing/muster.ts";
import { rulings } from "../../../sim/scenario/sailing/rulings.ts";
import { duel, scenarioOf } from "../../rules/sailing/fight.ts";
import { sample } from "../../support/sample.ts";
import { setupOf } from "../../support/setup-of.ts";

function read(ship, rest = {}) {
  const { book, fleets } = setupOf(scenarioOf(ship, {}, rest));
  return [book, fleets[0].ships[0]];
}

test.each([
  [undefined, "competent"],
  ["Skilled", "skilled"],
  [20, "green"],
  [21, "competent"],
  [50, "competent"],
  ["51%", "skilled"],
  [70, "skilled"],
  [71, "veteran"],
  [{ green: 7, veteran: 5 }, "green"],
  [{ green: 4, skilled: 3, veteran: 5 }, "skilled"],
  [{ competent: "50%", veteran: "50%" }, "competent"],
])("a crew of %o is %s", (crew, band) => {
  expect(muster(...read({ crew })).band).toBe(band);
});

test("a crew's skill or band can be drawn", () => {
  expect(
    duel({ crew: { roll: "1d10+80" } }, { crew: { pick: { green: 1, 15: 2 } } }).battle.ships.map(
      ({ band }) => band.handling,
    ),
  ).toEqual([2, -1]);
});

test("a vessel's own speed in one wind leaves its others as printed", () => {
  const { feet } = muster(...read({ stats: { feet: { calm: 12 } } })).type;
  expect([feet.calm, feet["good-wind"]]).toEqual([12, 75]);
});

test("a vessel costs its price, a year's wages, armour, engines and spells", () => {
  const ship = { marines: 4, armour: "chain", engines: { "fire-darts": 1 }, "repair-spells": 2 };
  expect(cost(...read(ship))).toBe(10_000 + 4 * 12 * (15 + 2 * 5) + 5 * 75 + 2000 + 2 * 500);
});

test.each([
  [{ marines: 26 }, /deck space for 25 troops, not 26/],
  [{ hands: 26 }, /at most 25 hands, not 26/],
  [{ officers: 6 }, /at most 5 officers, not 6/],
  [{ cargo: 51 }, /room for 50 tons/],
  [{ axemen: 1 }, /axemen come from the marines/],
  [{ hands: 0, officers: 0 }, /nobody is aboard/],
  [{ crew: "skiled" }, /did you mean skilled/],
  [{ crew: 101 }, /from 0 to 100/],
  [{ crew: { green: 0 } }, /needs someone/],
])("a caravel with %o is refused", (ship, message) => {
  expect(() => read(ship)).toThrow(message);
});

test("a new band needs a crew check, and a skill of its own", () => {
  const elite = { from: 90, handling: 3, wage: 9 };
  expect(() => read({}, { rules: { crews: { elite } } })).toThrow(/has no crew check/);
  expect(() => read({}, { rules: { crews: { veteran: { from: 51 } } } })).toThrow(/starts at the same skill/);
});

test("a scenario written for Seafaring plays, given a Sailing type and crew", () => {
  const ship = { archers: 5, bow: "long-bow", arrows: "fire", armour: "leather", seamanship: 12, "ram-aim": "hull" };
  const engines = { "medium-ballista": { count: 2, aim: "ship" } };
  const scenario = scenarioOf({ ...ship, tactic: "shoot", engines }, {}, { conditions: { season: "winter" } });
  expect(sample(scenario, 200)["a.win"].mean).toBeGreaterThan(0.9);
});

test.each([
  [
    { tactic: "board", marines: 9 },
    { tactic: "flee", type: "small-cog" },
  ],
  [
    { tactic: "shoot", archers: 9, arrows: "fire" },
    { tactic: "shoot", archers: 9 },
  ],
  [{ tactic: "ram" }, { "repair-spells": 3 }],
])("a ruling that does not touch %o against %o changes none of its trials", (a, b) => {
  const setup = setupOf(scenarioOf(a, b));
  const base = sample(scenarioOf(a, b), 200);
  const idle = Object.entries(rulings).filter(([, ruling]) => !ruling.touches(setup));
  expect(idle.length).toBeGreaterThan(0);
  for (const [name, { choices }] of idle) {
    for (const choice of Object.keys(choices))
      expect(sample(scenarioOf(a, b, { rulings: { [name]: choice } }), 200), name).toEqual(base);
  }
});
