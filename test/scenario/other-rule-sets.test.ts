import { expect, test } from "vitest";
import { load, refusal } from "./files.ts";

const both = (ship, more = "") => `rulebook: seafaring
fleets: { traders: { ships: { caravel: ${ship} } } }
voyage: { miles: 100 }
${more}`;

function underEach(text) {
  const scenario = load(text);
  return { seafaring: scenario.setup(), sailing: scenario.setup({ rulebook: "sailing" }), notices: scenario.notices };
}

test("keys that only the other rulebook knows are ignored, each with a notice", () => {
  const more = "conditions: { season: winter }\nrulings: { band-edge: overshoot, damage: of-remaining }";
  const { seafaring, sailing, notices } = underEach(
    both("{ seamanship: 13, navigation: 80, stats: { sail: 5 } }", more),
  );
  expect(seafaring.fleets[0].ships[0]).toMatchObject({ seamanship: 13, stats: { sail: 5 } });
  expect(sailing.fleets[0].ships[0].navigation).toBe(80);
  expect([seafaring.rulings["band-edge"], sailing.rulings.damage]).toEqual(["overshoot", "of-remaining"]);
  expect(notices[0]).toBe("fleets.traders.ships.caravel.navigation is ignored under seafaring; only sailing knows it.");
  expect(notices).toHaveLength(6);
});

test("a value can be given for each rulebook", () => {
  const ship =
    "{ type: { seafaring: cog, sailing: large-cog }, crew: { seafaring: raw, sailing: { green: 3, skilled: 1 } } }";
  const { seafaring, sailing } = underEach(both(ship));
  expect(seafaring.fleets[0].ships[0]).toMatchObject({ type: "cog", crew: "raw" });
  expect(sailing.fleets[0].ships[0]).toMatchObject({ type: "large-cog", crew: { green: 3, skilled: 1 } });
});

test("house rules for the other rulebook's ships and sections are ignored, and shared ones hold in both", () => {
  const ships = "{ cog: { hull: 60 }, war-cog: { like: cog }, carrack: { price: 9 }, caravel: { price: 7, row: 0 } }";
  const { seafaring, sailing } = underEach(both("{}", `rules: { ships: ${ships}, fatigue: { penalty: -2 } }`));
  expect(seafaring.book).toMatchObject({
    ships: { "war-cog": { hull: 60 }, caravel: { price: 7 } },
    fatigue: { penalty: -2 },
  });
  expect(sailing.book.ships).toMatchObject({ carrack: { price: 9 }, caravel: { price: 7 } });
  expect([seafaring.book.ships.carrack, sailing.book.ships.cog]).toEqual([undefined, undefined]);
});

test("a new ship may take a name from the other rulebook", () => {
  const whole = JSON.stringify(load(both("{}")).setup().book.ships.galleon);
  for (const carrack of ["{ like: galleon }", whole]) {
    const scenario = load(both("{}", `rules: { ships: { carrack: ${carrack}, nao: { like: carrack } } }`));
    expect(scenario.setup().book.ships.nao.hull).toBe(76);
    expect(scenario.notices).toEqual([]);
  }
});

test("a variant's paths are read under the rulebook that it names, wherever it names it", () => {
  const setup = load(both("{}")).setup({ "rules.ships.carrack.price": 9, rulebook: "sailing" });
  expect(setup.book.ships.carrack.price).toBe(9);
});

test("a key that no rulebook knows, or the other's name for a ship, is still a fault", () => {
  expect(refusal(() => load(both("{ navigaton: 80 }")))).toMatch(/unknown key "navigaton"/);
  expect(refusal(() => load(both("{ type: carrack }")))).toMatch(/"carrack" is not among the ships/);
});
