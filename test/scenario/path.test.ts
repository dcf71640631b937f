import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../sim/scenario/input-error.ts";
import { cogOf, duel, load, refusal } from "./files.ts";

test("a path names a value whether or not the file sets it", () => {
  const scenario = load(duel());
  const paths = {
    "fleets.traders.ships.cog.marines": 0,
    "fleets.traders.ships.cog.crew": "average",
    "fleets.traders.ships.cog.hands": 8,
    "fleets.traders.ships.cog.tactic": "board",
    "fleets.traders.ships.cog.stats.hull": 51,
    "fleets.traders.ships.cog.engines.trebuchet": 0,
    "rules.ships.Great Galley.hull": 36,
    "rules.fatigue.chance": 0.4,
    "rules.fire.sizes[1]": "1d6",
    "rulings.band-edge": "stop",
    "engagement.range": 1500,
  };
  for (const [path, value] of Object.entries(paths))
    expect(scenario.valueAt(scenario.resolve(path)[0]), path).toBe(value);
});

test("a wildcard stands for every key at its level, and adds no ship", () => {
  const scenario = load(duel());
  expect(scenario.setup({ "fleets.*.ships.*.archers": 3 }).fleets.map(({ ships }) => ships[0].archers)).toEqual([3, 3]);
  expect(scenario.resolve("fleets.*.ships.cog.count")).toEqual([["fleets", "traders", "ships", "cog", "count"]]);
  expect(scenario.setup({ "rules.ships.*.oar-manoeuvre": null }).book.ships.knarr["oar-manoeuvre"]).toBeUndefined();
});

test("a name may have a dot in it, unless the path could then mean two things", () => {
  const dotted = load(duel("{}", "      St. Mary: { type: cog }"));
  expect(dotted.resolve("fleets.traders.ships.St. Mary.archers")[0][3]).toBe("St. Mary");
  const twofold = load(duel("{}", "      cog.count: { type: cog }"));
  expect(refusal(() => twofold.resolve("fleets.traders.ships.cog.count"))).toMatch(/is ambiguous/);
});

test.each([
  ["fleets.trader.tactic", /did you mean traders\?/],
  ["fleets.traders.ships.knarr.marines", /has no "knarr"/],
  ["fleets.traders.ships.cog.hull", /it goes under stats/],
  ["rules.ships.cog.hul", /did you mean hull\?/],
  ["rules.fire.sizes.9", /a position from 0 to 5/],
  ["params.guards", /nothing uses \$guards/],
  ["engagement.range.near", /use roll or pick/],
  ["fleets.__proto__", /has no "__proto__"/],
  ["constructor.name", /has no "constructor"/],
])("%s is refused", (path, message) => {
  expect(refusal(() => load(duel()).resolve(path))).toMatch(message);
});

test("a draw is replaced whole, by another draw or by a plain value", () => {
  const scenario = load(duel("{ archers: { pick: { 1: 1, 2: 1 } } }"));
  const archers = (value, more = "") =>
    cogOf(scenario.setup({ [`fleets.traders.ships.cog.archers${more}`]: value })).archers;
  expect(archers({ pick: { 3: 1 } })).toEqual({ pick: [[3, 1]] });
  expect(archers({ roll: "1d4" })).toEqual({ roll: "1d4" });
  expect(archers("1d4", ".roll")).toEqual({ roll: "1d4" });
  expect(archers(5, ".pick.2")).toEqual({
    pick: [
      [1, 1],
      [2, 5],
    ],
  });
  expect(archers(4)).toBe(4);
  expect(archers(null)).toBe(0);
});

test("a count and its other keys can be set apart", () => {
  const path = "fleets.traders.ships.cog.engines.medium-ballista";
  const { engines } = cogOf(load(duel()).setup({ [path]: 1, [`${path}.aim`]: "crew", [`${path} `]: 2 }));
  expect(engines["medium-ballista"]).toEqual({ count: 2, aim: "crew" });
});

test("a path reaches into a list, a row and a param, and leaves the rest of each", () => {
  const scenario = load(duel("$kit", "params: { kit: { archers: 2 } }\ntactics: { a: [{ do: ram }, { do: hold }] }"));
  const setup = scenario.setup({
    "tactics.a.1.do": "flee",
    "rules.fire.sizes.0": "1d2",
    "rules.tables.ram.rows.7.hull": "5d6",
    "rules.tables.ram.rows.8": { kill: "crew" },
    "fleets.traders.ships.cog.marines": 1,
  });
  expect(setup.tactics.a).toEqual([{ do: "ram" }, { do: "flee" }]);
  expect(setup.book.fire.sizes.slice(0, 2)).toEqual(["1d2", "1d6"]);
  expect(setup.book.tables.ram.rows).toMatchObject({ 7: [{ hull: { dice: "5d6" } }], 11: [{ hull: { dice: "4d6" } }] });
  expect(setup.book.tables.ram.rows[8]).toEqual([{ kill: { crew: "1" } }]);
  expect(cogOf(setup)).toMatchObject({ archers: 2, marines: 1 });
});

test("a later setting can use what an earlier one made", () => {
  const setup = load(duel()).setup({
    "rules.ships.hulk.like": "cog",
    "rules.ships.hulk.deck-space": 30,
    "fleets.traders.ships.hulk.count": 2,
    "fleets.traders.ships.hulk.marines": 30,
  });
  expect(setup.fleets[1].ships[1]).toMatchObject({ type: "hulk", count: 2, marines: 30 });
});

test("cells share a book where their rules are the same, and leave the base alone", () => {
  const scenario = load(duel("{}", "rules: { ships: { cog: { hull: 60 } } }"));
  expect(scenario.setup({ "engagement.range": 9 }).book).toBe(scenario.setup().book);
  const stouter = scenario.setup({ "rules.ships.cog.hull": 70 }).book;
  expect(scenario.setup({ "rules.ships.cog.hull": 70, seed: 2 }).book).toBe(stouter);
  expect([stouter, scenario.setup().book].map(({ ships }) => ships.cog.hull)).toEqual([70, 60]);
});

test("a fault in a cell points at the study, and names the setting", () => {
  const scenario = load(duel("{}", "title: here"));
  const message = refusal(() => scenario.setup({ "fleets.traders.ships.cog.archers": 9 }, { blame: ["title"] }));
  expect(message).toMatch(/^main.yaml:8:1: .*with fleets.traders.ships.cog.archers: 9: .*deck space/);
  expect(refusal(() => scenario.setup({ trials: 5 }))).toMatch(/the same for every cell/);
});

test("any path with any value gives a cell or a message", () => {
  const scenario = load(duel("{ archers: $n }", "params: { n: 1 }\ntactics: { a: [{ do: ram }] }"));
  const starts = [
    ...[
      "",
      "fleets",
      "fleets.traders",
      "fleets.*.ships",
      "fleets.traders.ships.cog",
      "fleets.traders.ships.cog.engines",
    ],
    ...[
      "rules",
      "rules.ships.cog",
      "rules.tables",
      "rules.tables.ram",
      "rules.tables.ram.rows",
      "rules.*",
      "rules.*.*",
    ],
    ...["tactics.a", "voyage", "params", "rulings", "engagement", "conditions", "rulebook", "seed"],
  ];
  const word = fc.constantFrom(
    ..."* 0 7 ships count type like roll pick rows hull constructor __proto__ cog miles $n".split(" "),
  );
  const part = fc.oneof({ arbitrary: word, weight: 5 }, fc.string({ maxLength: 3 }));
  const path = fc
    .tuple(fc.constantFrom(...starts), fc.array(part, { maxLength: 2 }))
    .map((parts) => parts.flat().join("."));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(word, fc.integer({ min: -2, max: 9 }), fc.constantFrom(null, true, "1d6", "50%")),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(
        word.filter((key) => key !== "__proto__"),
        tie("value"),
        { maxKeys: 2, noNullPrototype: true },
      ),
    ),
  }));
  const property = fc.property(fc.array(fc.tuple(path, value), { minLength: 1, maxLength: 2 }), (settings) => {
    try {
      expect(scenario.setup(Object.fromEntries(settings)).fleets.length).toBeGreaterThan(0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).not.toMatch(/undefined|\[object|Invalid input/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
