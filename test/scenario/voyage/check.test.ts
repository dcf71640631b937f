import { expect, test } from "vitest";
import { cost } from "../../../sim/scenario/seafaring/cost.ts";
import { setupOf } from "../../support/setup-of.ts";

function scenario(ships, voyage, more = {}) {
  return { fleets: { traders: { ships } }, voyage: { miles: voyage.legs ? undefined : 100, ...voyage }, ...more };
}

const sailing = { rulebook: "sailing" };

test.each([
  [{ cog: 1 }, { cargo: { tons: 151 } }, {}, /voyage\.cargo\.tons: this cog has room for 150 tons, not 151/],
  [{ cog: 1, longship: 1 }, { cargo: { tons: 80 } }, {}, /room for 10 tons.*or give longship its own cargo/],
  [{ cog: 1 }, { cargo: { tons: { roll: "2d6 x 20" } } }, {}, /if the draws give cargo: 240/],
  [{ cog: 1 }, { cargo: { tons: 150 }, passengers: { hold: 12 } }, {}, /room for 145 tons/],
  [{ cog: 1 }, { passengers: { hold: 40, cabin: 2 } }, {}, /voyage\.passengers: a cog can berth 50 people.*not 51/],
  [
    { cog: 1 },
    { cargo: { tons: 149 }, stores: 30 },
    {},
    /voyage\.stores: 30 days' stores weigh 1.01 tons.*take 29 days'/,
  ],
  [{ drakkar: { stores: 22 } }, {}, {}, /drakkar\.stores: .*has room for 5; take 21 days'/],
  [{ drakkar: 1 }, { cargo: { tons: 1 } }, {}, /room for 0 tons/],
  [{ caravel: 1 }, { cargo: { tons: 51 } }, sailing, /room for 50 tons, not 51/],
  [{ caravel: { marines: 20 } }, { passengers: { cabin: 6 } }, sailing, /room for 5 passengers, not 6/],
  [
    { cog: 1 },
    { legs: [{ miles: 60_000 }, { miles: 60_000 }] },
    {},
    /120,000 miles; the most in one voyage is 100,000/,
  ],
  [{ cog: 1 }, { encounters: { pirat: "check" } }, {}, /did you mean pirate/],
  [{ cog: 1 }, {}, { rules: { encounters: { weather: { hostile: true } } } }, /weather already means something/],
  [{ caravel: 1 }, {}, { ...sailing, rules: { watches: { hours: 5 } } }, /a whole number of watches/],
])("%j on the voyage %j with %j is refused", (ships, voyage, more, message) => {
  expect(() => setupOf(scenario(ships, voyage, more))).toThrow(message);
});

test("only the fleet that sails must have room for the cargo", () => {
  const fleets = { raiders: { ships: { drakkar: 1 } }, traders: { ships: { cog: 1 } } };
  expect(setupOf({ fleets, voyage: { fleet: "traders", miles: 9, cargo: { tons: 150 } } }).voyage.fleet).toBe(
    "traders",
  );
});

test("a leg's season and an encounter that only Seafaring knows are left out under Sailing", () => {
  const voyage = { legs: [{ miles: 9, season: "winter" }], encounters: { shoal: "check", monster: "check" } };
  const setup = setupOf(scenario({ caravel: 1 }, voyage, sailing));
  expect([setup.voyage.legs, setup.voyage.encounters]).toEqual([[{ miles: 9 }], { monster: "check" }]);
});

test("an astrolabe adds its price to a ship's cost", () => {
  const { book, fleets } = setupOf(scenario({ cog: 1, equipped: { type: "cog", astrolabe: true } }, {}));
  const [plain, equipped] = fleets[0].ships.map((ship) => cost(book, ship));
  expect(equipped - plain).toBe(1000);
});
