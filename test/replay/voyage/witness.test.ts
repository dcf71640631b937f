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

  test("a survey counts every roll on the chart, and follows the ships to their port", () => {
    const scenario = { rulebook, fleets: { traders: { ships: { caravel: 1 } } }, voyage: { miles: 300 } };
    const { trials, coverage, course } = survey(setupOf(scenario), 2000);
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
  ])("a voyage with %j in %j says why it ends", (voyage, conditions, why) => {
    const scenario = {
      rulebook,
      fleets: { traders: { ships: { caravel: 1 } } },
      conditions,
      voyage: { miles: 9, ...voyage },
    };
    expect(witnessFor(setupOf(scenario)).tell(0).headline).toMatch(why);
    expect(survey(setupOf(scenario), 10).stories[0].headline).toMatch(why);
  });
});
