import { describe, expect, test } from "vitest";
import { survey } from "../../../sim/replay/survey.ts";
import { witnessFor } from "../../../sim/replay/witnesses.ts";
import { compile } from "../../../sim/scenario/compile.ts";
import { convoyUnder } from "../../support/convoys.ts";
import { expectToAgree, outcomeOf, sample } from "../../support/sample.ts";
import { setupOf } from "../../support/setup-of.ts";

function textOf({ chapters }) {
  return chapters.flatMap(({ heading, lines }) => [heading, ...lines]).join("\n");
}

describe.each([["seafaring"], ["sailing"]])("under %s", (rulebook) => {
  const setup = setupOf(convoyUnder(rulebook));

  test("the log tells the trial that was counted, with its fights", () => {
    const [plan, witness] = [compile(setup), witnessFor(setup)];
    for (let trial = 0; trial < 150; trial++) {
      plan.play(trial);
      const outcome = outcomeOf(plan);
      const text = textOf(witness.tell(trial));
      expect(text).not.toMatch(/undefined|NaN|\[object|a ship/);
      expect(text.match(/: a fight with /g) ?? []).toHaveLength(outcome["convoy.fights"]);
      expect(text.match(/meeting with pirate/g) ?? []).toHaveLength(outcome["met.pirate"]);
      expect(text.includes("stores run out")).toBe(outcome["convoy.out-of-stores"] === 1);
      expect(text).toContain(`${Math.abs(outcome["convoy.profit"]).toLocaleString("en-GB")} gp`);
    }
  });

  test("a survey counts every roll on the chart, and follows the ships to their port", async () => {
    const scenario = { rulebook, fleets: { traders: { ships: { caravel: 1 } } }, voyage: { miles: 300 } };
    const { trials, coverage, course } = await survey(setupOf(scenario), 2000);
    const metrics = sample(scenario, trials);
    const { rows } = coverage.find(({ table }) => table === "charts.open-sea");
    const monsters = rows.reduce((sum, { says, count }) => sum + (says === "monster" ? count : 0), 0);
    expect(monsters / trials).toBeCloseTo(metrics["met.monster"].mean, 9);
    expect(coverage.flatMap((table) => table.rows).filter(({ count }) => count === 0)).toEqual([]);

    const series = Object.fromEntries(course.series.map(({ name, means }) => [name, means]));
    expect([series.going[0], series.arrived[0], series.miles[0], series.afloat[0]]).toEqual([1, 0, 0, 1]);
    expectToAgree({ mean: series.arrived.at(-1), error: 0 }, metrics["traders.arrived"]);
  });

  test.each([
    [{ aimless: true }, {}, /never arrives: hopelessly lost, having set out with no plan/],
    [{}, { weather: { seafaring: "becalmed", sailing: "calm" } }, /unable to make way in any weather/],
  ])("a voyage with %j in %j says why it ends", async (voyage, conditions, why) => {
    const scenario = {
      rulebook,
      fleets: { traders: { ships: { caravel: 1 } } },
      conditions,
      voyage: { miles: 9, ...voyage },
    };
    expect(witnessFor(setupOf(scenario)).tell(0).headline).toMatch(why);
    expect((await survey(setupOf(scenario), 10)).stories[0].headline).toMatch(why);
  });
});

describe("a log gives what is needed to follow it", () => {
  function logsOf(rulebook, conditions, voyage) {
    const fleets = { traders: { ships: { caravel: 3 } } };
    const witness = witnessFor(setupOf({ rulebook, fleets, conditions, voyage }));
    return Array.from({ length: 40 }, (_, trial) => textOf(witness.tell(trial))).join("\n");
  }

  test("how much of a run ends a leg", () => {
    const runs = logsOf("seafaring", { weather: "light-breeze" }, { legs: [{ miles: 40 }, { miles: 100 }] });
    expect(runs).toContain("a run of 96 miles, 56 of them past the leg's end");
    expect(runs).toContain("a run of 96 miles, of which 44 reach port");
  });

  test("the season, a hurricane that is only a gale, and the anchor before the check that it helps", () => {
    const logs = logsOf("seafaring", { season: "winter", waters: "coastal" }, { days: 5, shelter: "storm" });
    expect(logs).toContain("5 days in coastal waters, in winter");
    expect(logs).toContain("Gale (12 is hurricane only after a day of gale)");
    expect(logs).toMatch(/lying at anchor\.\n.* passes a seaworthiness check \(\d+ against 120\)/);
  });

  test("what each crew check is for", () => {
    const logs = logsOf("sailing", {}, { days: 2, encounters: { monster: "check" } });
    expect(logs).toMatch(/meeting with monster \(\d+\)\.\n.* makes a crew check for the monster/);
    expect(logs).toMatch(/no way made\.\n.* makes a crew check for the storm/);
  });
});
