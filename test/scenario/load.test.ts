import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { keysOf } from "../../sim/scenario/document.ts";
import { loadScenario } from "../../sim/scenario/load.ts";
import { entries } from "../../sim/scenario/values.ts";
import { cogOf, duel, folderOf, load, refusal } from "./files.ts";

const studyKeys = { variants: entries(entries(z.unknown())).optional() };

describe("a plain scenario", () => {
  test("what it leaves out comes from the rulebook", () => {
    const scenario = load(duel());
    expect(scenario).toMatchObject({ file: "main.yaml", title: "main", seed: 1, notices: [] });
    expect(scenario.setup()).toMatchObject({
      conditions: { weather: "light-breeze", season: "summer", waters: "open-sea" },
      engagement: { range: 1500, escape: "win" },
      rulings: { "band-edge": "stop" },
      fleets: [{ name: "raiders", tactic: "board", ships: [{ type: "longship", count: 1 }] }, { name: "traders" }],
    });
  });

  test("a setup is plain data that a worker can be sent", () => {
    const setup = load(duel("{ crew: { pick: [raw, veteran] } }")).setup();
    expect(structuredClone(setup)).toEqual(setup);
  });

  test("a ship may be a bare name or a bare count", () => {
    expect(cogOf(load(duel("")).setup())).toMatchObject({ type: "cog", count: 1 });
    expect(cogOf(load(duel("3")).setup())).toMatchObject({ type: "cog", count: 3 });
  });

  test("a voyage rolls its weather, and the first fleet sails", () => {
    const setup = load(duel("{}", "voyage: { miles: 250 }")).setup();
    expect(setup).toMatchObject({ conditions: { weather: "roll" }, voyage: { fleet: "raiders", miles: 250 } });
    expect(setup.engagement).toBeUndefined();
  });

  test("a tactic compares points or percentages, and tests flags", () => {
    const tactics = `tactics: { wary: [{ when: { hull: "< 60%", enemy-people: ≥ 12, grappled: no }, do: flee }] }`;
    expect(load(duel("{ tactic: wary }", tactics)).setup().tactics.wary[0].when).toEqual({
      hull: { is: "<", value: 60, percent: true },
      "enemy-people": { is: ">=", value: 12, percent: false },
      grappled: { is: "=", value: 0, percent: false },
    });
  });

  test("names such as 2 and constructor are names, and keep their order", () => {
    const { fleets } = load(
      "fleets: { constructor: { ships: { b: { type: cog }, 2: { type: cog } } }, 1: { ships: { cog: 1 } } }",
    ).setup();
    expect(fleets.map(({ name }) => name)).toEqual(["constructor", "1"]);
    expect(fleets[0].ships.map(({ name }) => name)).toEqual(["b", "2"]);
  });
});

describe("faults", () => {
  test.each([
    [duel("{ archrs: 5 }"), /^main.yaml:7:14: .*unknown key "archrs"; did you mean archers\?$/],
    [duel("{ hull: 60 }"), /unknown key "hull"; it goes under stats/],
    [duel("{}", "weather: storm"), /it goes under conditions/],
    [duel("{}", "rules: { cog: { hull: 60 } }"), /it goes under ships/],
    [duel("{}", "tactics: { a: [{ when: { range: > 300 }, do: ram }] }"), /put "> 300" in quotes/],
    ["extends: seafaring\nships: { cog: { hull: 60 } }", /this is a rulebook/],
    [duel("{ archers: many }"), /^main.yaml:7:14: fleets.traders.ships.cog.archers: expected a whole number/],
    [duel("{ archers: 6 }"), /^main.yaml:7:14: .*deck space for 5 troops, not 6/],
    [duel("{ archers: 1d4 }"), /write \{ roll: 1d4 \}/],
    [duel("{ archers: }"), /expected a whole number .*, not nothing/],
    [duel("{ crew: vetran }"), /did you mean veteran\?/],
    [duel("{ tactic: sneak }"), /use board, ram, shoot, flee or hold/],
    [duel("{ count: 0 }"), /fleets.traders.ships: has no ships/],
    [duel("{ count: 300 }\n      knarr: 300"), /has 600 ships; the most is 500/],
    [duel().replace("cog", "cgo"), /^main.yaml:7:7: .*not a ship type.*did you mean cog\?$/],
    [duel().replace("traders", "draw"), /cannot be called draw/],
    [duel().replace("traders", "met"), /cannot be called met/],
    [duel().replace("traders", "__proto__"), /__proto__ cannot be a name/],
    [duel().replace("seafaring", "seafarring"), /^main.yaml:1:1: .*did you mean seafaring\?/],
    [duel("{}", "  third: { ships: { cog: 1 } }"), /needs two fleets.*matrix: true/],
    [duel("{}", "trails: 5"), /^main.yaml:8:1: .*did you mean trials\?/],
    [duel("{}", "seed: 9007199254740993"), /seed: expected a whole number/],
    [duel("{}", "precision: 0.25"), /did you mean 0.25%\?/],
    [duel("{}", "rulings: { band-edge: halt }"), /use stop or overshoot/],
    [duel("{}", "tactics: { flee: [{ do: hold }] }"), /already an order/],
    [
      duel("{}", 'tactics: { a: [{ when: { range: "< 50%" }, do: hold }] }'),
      /tactics.a.0.when.range: expected a comparison/,
    ],
    [duel("{}", "engagement: { range: 5 }\nvoyage: { miles: 5 }"), /an engagement or a voyage, not both/],
    [duel("{}", "voyage: { miles: 5, days: 5 }"), /has both miles and days/],
    [duel("{}", "voyage: { fleet: trader, miles: 5 }"), /did you mean traders\?/],
    [duel("{}", "voyage: { days: 100000 }"), /from 1 to 3,650/],
    ["", /not a scenario/],
  ])("each names its place, its cause and the likely fix (%#)", (text, message) => {
    expect(refusal(() => load(text))).toMatch(message);
  });

  test("all of a file's faults come at once, in the order of their lines", () => {
    const more = "conditions: { wether: storm }\nrules: { tables: { fire-size: { rows: { 1-9: 1d4 } } } }\ntrials: 0";
    const lines = refusal(() => load(duel("{ archers: 6 }", more).replace("marines", "marine"))).split("\n");
    expect(lines.map((line) => line.split(":")[1])).toEqual(["4", "7", "8", "9", "10"]);
  });

  test("one entry's count may be 0", () => {
    expect(cogOf(load(duel("{ count: 0 }\n      knarr: 1")).setup()).count).toBe(0);
  });
});

describe("draws", () => {
  test("a roll and a pick are read, and a weight of 0 is left out", () => {
    const cog = cogOf(
      load(duel("{ archers: { roll: 1D4 + 1 }, crew: { pick: { Average: 3, veteran: 1, raw: 0 } } }")).setup(),
    );
    expect(cog.archers).toEqual({ roll: "1d4+1" });
    expect(cog.crew).toEqual({
      pick: [
        ["average", 3],
        ["veteran", 1],
      ],
    });
  });

  test("a number of engines may be drawn", () => {
    const cog = cogOf(load(duel("{ engines: { light-ballista: { roll: 1d2 } } }")).setup());
    expect(cog.engines).toEqual({ "light-ballista": { count: { roll: "1d2" } } });
  });

  test.each([
    ["{ archers: { roll: 1d4 }, marines: { roll: 1d2 } }", /if the draws give marines: 2, archers: 4, .*deck space/],
    ["{ archers: 6, type: { pick: [caravel, cog] } }", /if the draws give type: cog/],
    ["{ hands: { roll: 1d100 }, officers: { roll: 1d100 } }", /hands: 100, officers: 100/],
    ["{ archers: { roll: 1d4-2 } }", /can roll -1/],
    ["{ count: { roll: 1d4-1 } }", /could have no ships/],
    ["{ crew: { roll: 1d4 } }", /not among the crews/],
    ["{ crew: { pick: { raw: 0 } } }", /a weight above 0/],
    ["{ crew: { pick: { raw: 30%, green: 30% } } }", /add up to 60%/],
    ["{ archers: { roll: 1d4, pick: [1] } }", /only roll or only pick/],
  ])("what %s could reach is refused before the run", (cog, message) => {
    expect(refusal(() => load(duel(cog)))).toMatch(message);
  });
});

describe("params", () => {
  test("they stand for numbers, maps, parts of text and each other", () => {
    const params = "params: { few: 2, guards: $few, loadout: { archers: $guards, marines: { roll: 1d$few-1 } } }";
    expect(cogOf(load(duel("$loadout", params)).setup())).toMatchObject({ archers: 2, marines: { roll: "1d2-1" } });
  });

  test("a missing one is reported once", () => {
    expect(refusal(() => load(duel("{ archers: $gaurds }", "params: { guards: 2 }")))).toMatch(
      /^[^\n]*did you mean guards\?$/,
    );
  });

  test("a bad value says where it was set", () => {
    const text = duel("{ archers: $guards }", "params: { guards: 2 }");
    expect(refusal(() => load(text, { set: ["params.guards=lots"] }))).toMatch(/is set at --set params.guards=lots/);
  });

  test("a circle of them, or an explosion, is refused", () => {
    expect(refusal(() => load(duel("{}", "params: { a: $b, b: $a }")))).toMatch(/refers to itself/);
    const levels = Array.from({ length: 30 }, (_, at) => `p${at + 1}: [$p${at}, $p${at}]`);
    expect(refusal(() => load(duel("{}", `params: { p0: 1, ${levels.join(", ")} }`)))).toMatch(/expand to more than/);
  });
});

describe("flags", () => {
  test("they override the file, as typed", () => {
    const flags = { seed: "7", trials: "1,000", set: ["engagement.range={ roll: 2d6 x 300 }", "title=Fire: a test"] };
    const scenario = load(duel("{}", "precision: 1%"), flags);
    expect(scenario).toMatchObject({ seed: 7, trials: 1000, precision: undefined, title: "Fire: a test" });
    expect(scenario.setup().engagement.range).toEqual({ roll: "2d6 x 300" });
  });

  test.each([
    [{ set: ["fleets.traders.ships.cog.archers=9"] }, /^--set fleets.traders.ships.cog.archers=9: .*deck space/],
    [{ set: ["engagement.rnage=9"] }, /^--set engagement.rnage=9: .*did you mean range\?/],
    [{ set: ["engagement.range"] }, /expected path=value/],
    [{ set: ["rulebook=nautical"] }, /^--set rulebook=nautical: /],
    [{ trials: "lots" }, /^--trials lots: /],
  ])("a fault in %j names the flag", (flags, message) => {
    expect(refusal(() => load(duel(), flags))).toMatch(message);
  });

  test("a flag that overfills a ship is named, though the file wrote most of its troops", () => {
    const set = ["fleets.traders.ships.cog.marines=1"];
    expect(refusal(() => load(duel("{ archers: 5 }"), { set }))).toMatch(/^main.yaml:7:14: .*with --set .*marines=1/);
  });

  test("a rulebook given by its whole path is kept by its path from the scenario", () => {
    const folder = folderOf({ "a/main.yaml": duel(), "own.yaml": "extends: seafaring" });
    const { source } = loadScenario(join(folder, "a/main.yaml"), { set: [`rulebook=${join(folder, "own.yaml")}`] });
    expect(source.rulebook).toBe("../own.yaml");
  });

  test("a flag is not blamed for the file's fault", () => {
    expect(refusal(() => load(duel("{}", "trails: 5"), { seed: "3" }))).toMatch(/^main.yaml:8:1/);
  });
});

describe("studies", () => {
  test("their keys come back checked and in order, and more fleets are allowed", () => {
    const scenario = load(duel("{}", "  third: { ships: { cog: 1 } }\nvariants: { b: {}, 2: {}, 1: {} }"), {
      studyKeys,
    });
    expect(keysOf(scenario.studies.variants)).toEqual(["b", "2", "1"]);
    const { fleets } = scenario.setup({}, { fleets: ["third", "raiders"] });
    expect(fleets.map(({ name }) => name)).toEqual(["third", "raiders"]);
    expect(refusal(() => scenario.setup())).toMatch(/needs two fleets/);
  });

  test("a results file gives the same cells as the files that it came from", () => {
    const files = {
      "base/duel.yaml": duel("{}", "      2: { type: knarr }").replace("seafaring", "rules.yaml"),
      "base/rules.yaml": "extends: seafaring\nships: { cog: { hull: 77 } }",
    };
    const first = load("extends: base/duel.yaml", { files, seed: "5", set: ["engagement.range=90"] });
    const stored = JSON.stringify({ scenario: { file: first.file, source: first.source } });
    expect(stored).not.toContain("seatrial-");
    const again = loadScenario(join(folderOf({ "results.json": stored }), "results.json"));
    expect(JSON.stringify(again.setup())).toBe(JSON.stringify(first.setup()));
    expect(JSON.stringify({ scenario: { file: again.file, source: again.source } })).toBe(stored);
  });
});
