import { expect, test } from "vitest";
import { fight, OARED, underFire } from "./fight.ts";

/** The attack rolls of one round in which every one misses. */
function volleys(a, b = {}, rest = {}, script = [0]) {
  const { round, dice } = fight(a, b, { range: 50, ...rest });
  round(...script);
  return dice.asked;
}

test.each([
  [50, 0.55],
  [51, 0.45],
  [100, 0.45],
  [101, 0.3],
  [150, 0.3],
])("at %i yards ten short bows make two attack rolls that hit %d of the time", (range, chance) => {
  expect(volleys({ archers: 10 }, {}, { range })).toEqual([{ tries: 2, chance }]);
});

test("nobody shoots past long range", () => {
  expect(volleys({ archers: 10 }, {}, { range: 151 }, [])).toEqual([]);
});

test("archers shoot for every minute of a long round", () => {
  const rules = { bows: { "short-bow": { long: 400 } } };
  expect(volleys({ archers: 5 }, {}, { range: 300, rules })[0].tries).toBe(10);
});

test.each([
  ["small", 1],
  ["medium", 4],
  ["large", 6],
  ["very-large", 8],
])("the firing cap leaves a %s ship %i attack rolls", (size, tries) => {
  expect(volleys({ archers: 60, stats: { size } })[0].tries).toBe(tries);
});

test("the target's armour class is the mean of everyone aboard, halves up", () => {
  expect(volleys({ archers: 10 }, { marines: 21, armour: "chain" })[0].chance).toBe(0.45);
});

test.each([
  [40, 0.05],
  [-10, 0.95],
])("with THAC0 %i a natural 20 still hits and a natural 1 still misses", (thac0, chance) => {
  expect(volleys({ archers: 10, thac0 })[0].chance).toBe(chance);
});

test("the roll for position modifies that round's shots", () => {
  const archers = { archers: 10, tactic: "shoot" };
  const asked = volleys(archers, { archers: 10, tactic: "board" }, {}, [8, 4, 0, 0]);
  expect(asked.slice(2).map(({ chance }) => chance)).toEqual([0.7, 0.45]);
});

test.each([
  [{ armour: "studded" }, 0.55],
  [{ armour: "chain" }, 0.45],
  [{ landlubbers: true }, 0.45],
  [{ armour: "chain", landlubbers: true }, 0.35],
])("archers with %o hit %d of the time", (kit, chance) => {
  expect(volleys({ archers: 10, ...kit })[0].chance).toBe(chance);
});

test("archers in plate shoot only if they keep their feet", () => {
  expect(volleys({ archers: 10, armour: "plate", dexterity: 12 }, {}, {}, [5, 0])).toEqual([
    { tries: 10, chance: 0.6 },
    { tries: 1, chance: 0.45 },
  ]);
});

test.each([
  ["carry", [0]],
  ["drop", []],
])("under spare-shots %s two rounds of six shots give the rolls %j", (choice, second) => {
  const { round, dice } = fight({ archers: 3 }, {}, { range: 50, rulings: { "spare-shots": choice } });
  round();
  round(...second);
  expect(dice.asked).toHaveLength(second.length);
});

test.each([
  ["one", 1],
  ["ten", 10],
])("under volley-hits %s a hit is %i rolls for cover", (choice, rolls) => {
  const { round, b } = fight({ archers: 10 }, {}, { range: 50, rulings: { "volley-hits": choice } });
  round(1, ...Array(rolls).fill(6));
  expect(b.crew.sailors).toBe(20 - rolls);
});

test.each([
  ["A", "-----ssmmo"],
  ["B", "----srrmmo"],
  ["C", "---srrrmmo"],
  ["D", "--srrrmmmo"],
])("class %s loses sailors, rowers, marines and officers as its column says", (letter, column) => {
  const target = { marines: 10, stats: { ...OARED, "defence-class": letter } };
  const { round, b } = fight({ archers: 10 }, target, { range: 50 });
  for (const [at, victim] of [...column].entries()) {
    const before = { ...b.crew };
    round(1, at + 1, ...(victim === "m" ? [1] : []));
    const lost = ["sailors", "rowers", "marines", "officers"].find((group) => b.crew[group] < before[group]);
    expect(lost?.[0] ?? "-").toBe(victim);
  }
});

test("class X gives no cover", () => {
  const { round, b } = fight({ archers: 10 }, { stats: { "defence-class": "X" } }, { range: 50 });
  round(1, 1, 21);
  expect(b.crew.officers).toBe(0);
});

test.each([
  ["rowers", { marines: 1 }, { sailors: 19 }],
  ["sailors", { hands: 0, marines: 3 }, { marines: 2 }],
  ["troops", {}, { sailors: 19 }],
  ["officers", { officers: 0, archers: 1, bow: "javelin" }, { archers: 0 }],
  ["artillerists", { marines: 1 }, { marines: 0 }],
])("a loss meant for %s passes on when there are none", (kill, target, left) => {
  const { hit, b } = underFire({ kill }, target);
  hit(1);
  expect(b.crew).toMatchObject(left);
});

test("archers who are killed still get that round's shots off", () => {
  const { round, dice } = fight({ archers: 10 }, { archers: 5 }, { range: 50 });
  round(1, 8, 1, 0);
  expect(dice.asked.at(-1)).toEqual({ tries: 1, chance: 0.55 });
});
