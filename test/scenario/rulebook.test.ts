import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../sim/scenario/rule-sets.ts";
import { builtInRulebook } from "../../sim/scenario/rulebook/rulebook.ts";
import { duel, load, refusal } from "./files.ts";

const withRules = (rules) => load(duel("{}", `rules: ${rules}`));
const withBook = (files, more = "") => load(duel("{}", more).replace("seafaring", "./own.yaml"), { files });

function originsIn(scenario) {
  const { figures } = scenario.background([scenario.setup()]);
  return Object.fromEntries(figures.map(({ path, origin }) => [path, origin]));
}

test.each(RULE_SETS)("the built-in $name rulebook is sound, and chooses for every ruling", (ruleSet) => {
  const { figures, rulings } = builtInRulebook(ruleSet);
  expect(figures.faults).toEqual([]);
  for (const [name, { choices }] of Object.entries(ruleSet.rulings))
    expect(Object.keys(choices)).toContain(rulings[name]);
});

describe("house rules", () => {
  test("like starts from a type as the house rules leave it, in any order", () => {
    const { ships } = withRules("{ ships: { c: { like: b }, b: { like: Cog, price: 5 }, cog: { hull: 60 } } }").setup()
      .book;
    expect(ships.c).toEqual({ ...ships.cog, hull: 60, price: 5 });
  });

  test("rows are replaced whole, and the roll is kept", () => {
    const { tables } = withRules("{ tables: { fire-size: { rows: { 1-10: 1d4 } } } }").setup().book;
    expect(tables["fire-size"]).toEqual({ roll: "1d10", rows: { "1-10": "1d4" } });
  });

  test("null deletes from the rulebook, or takes back an earlier override", () => {
    expect(withRules("{ ships: { knarr: null } }").setup().book.ships.knarr).toBeUndefined();
    const stout = withRules("{ ships: { cog: { hull: 60 } } }");
    expect(stout.setup({ "rules.ships.cog.hull": null }).book.ships.cog.hull).toBe(51);
  });

  test.each([
    ["{ tables: { fire-size: { rows: { 1-3: 1d4, 6-10: 1d6 } } } }", /gap: no row covers 4-5/],
    ["{ tables: { fire-size: { rows: { 1-5: 1d4, 4-10: 1d6 } } } }", /rows 1-5 and 4-10 overlap on 4-5/],
    ["{ tables: { fire-size: { roll: 1d12 } } }", /no row covers 11-12 on 1d12/],
    ["{ tables: { fire-size: { rows: { 1-999999999: 1d4 } } } }", /may span at most/],
    ["{ tables: { fire-size: { rows: { some: 1d4 } } } }", /"some" is not a roll/],
    ["{ ships: { cogg: { hull: 5 } } }", /^[^\n]*is new, and lacks .*did you mean cog\?[^\n]*$/],
    ["{ ships: { cogg: null } }", /the rulebook has nothing here/],
    ["{ ships: { a: { like: cgo } } }", /^[^\n]*did you mean cog\?$/],
    ["{ ships: { a: { like: b }, b: { like: a } } }", /a is like b is like a/],
    ["{ ships: { cog: { hull: null } } }", /^main.yaml:8:\d+: rules.ships.cog.hull: is missing/],
    ["{ ships: { cog: { seaworthiness: 0.65 } } }", /write 65% or 0.65%/],
    ["{ ships: { cog: { skeleton: 9 } } }", /more than the minimum crew/],
    ["{ fatigue: { chance: 40 } }", /did you mean 40%\?/],
  ])("%s is refused", (rules, message) => {
    expect(refusal(() => withRules(rules))).toMatch(message);
  });

  test("each is shown against the printed value, and is house", () => {
    const scenario = withRules("{ ships: { cog: { hull: 60, sail: 3 }, knarr: null }, fatigue: { chance: 1/2 } }");
    expect(scenario.background([scenario.setup()]).houseRules).toMatchObject([
      { path: "rules.ships.cog.hull", was: 51, now: 60, origin: "recovered" },
      { path: "rules.ships.knarr", now: null },
      { path: "rules.fatigue.chance", was: "40%", now: "1/2", origin: "printed" },
    ]);
    expect(originsIn(scenario)).toMatchObject({
      "rules.ships.cog.hull": "house",
      "rules.ships.cog.sail": "recovered",
      "rules.ships.cog.hold": "printed",
    });
  });
});

describe("a rulebook file", () => {
  test("it can extend another, change rulings and claim origins", () => {
    const scenario = withBook({
      "own.yaml":
        "extends: more/older.yaml\ntitle: Ours\nships: { cog: { sail: 4 } }\norigins: { ships.cog.sail: printed }",
      "more/older.yaml": "extends: seafaring\nrulings: { morale: dice }\nships: { cog: { hull: 70 } }",
    });
    expect(scenario.setup()).toMatchObject({
      rulings: { morale: "dice" },
      book: { ships: { cog: { sail: 4, hull: 70 } } },
    });
    expect(originsIn(scenario)).toMatchObject({ "rules.ships.cog.hull": "house", "rules.ships.cog.sail": "printed" });
  });

  test("it can be an edited copy of a built-in one, whose edits are house", () => {
    const copy = readFileSync("scenarios/rulebooks/seafaring.yaml", "utf8").replace("hull: 51", "hull: 52");
    expect(originsIn(withBook({ "own.yaml": copy }))).toMatchObject({
      "rules.ships.cog.hull": "house",
      "rules.ships.cog.crippling": "recovered",
    });
  });

  test.each([
    ["extends: seafaring\nships:\n  cog: { hul: 5 }", /^own.yaml:3:10: ships.cog.hul: .*did you mean hull\?/],
    ["extends: own.yaml", /round in a circle/],
    ["ships: { cog: { hull: 5 } }", /add extends: seafaring/],
  ])("a fault points into it (%#)", (text, message) => {
    expect(refusal(() => withBook({ "own.yaml": text }))).toMatch(message);
  });
});
