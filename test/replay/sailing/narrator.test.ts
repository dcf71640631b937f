import { expect, test } from "vitest";
import { survey } from "../../../sim/replay/survey.ts";
import { witnessFor } from "../../../sim/replay/witnesses.ts";
import { compile } from "../../../sim/scenario/compile.ts";
import { scenarioOf } from "../../rules/sailing/fight.ts";
import { outcomeOf } from "../../support/sample.ts";
import { setupOf } from "../../support/setup-of.ts";

const setup = setupOf(
  scenarioOf(
    { tactic: { pick: ["board", "ram"] }, count: 2, archers: 8, marines: 10, axemen: 3, "repair-spells": 2 },
    { tactic: "shoot", type: "large-cog", archers: 20, arrows: "fire", engines: { "fire-darts": 2 } },
    { conditions: { weather: "roll" } },
  ),
);

test("a replayed trial is the one that was counted, and is told in whole words", () => {
  const [plan, witness] = [compile(setup), witnessFor(setup)];
  let told = "";
  for (let trial = 0; trial < 60; trial++) {
    plan.play(trial);
    const outcome = outcomeOf(plan);
    const { headline, chapters } = witness.tell(trial);
    expect(headline).toContain(outcome.draw ? "A draw" : `A win for ${outcome["a.win"] ? "a" : "b"}`);
    expect(headline).toContain(`after ${outcome.rounds} round`);
    expect(chapters.at(-1).lines.at(-1)).toContain(`and ${outcome["b.deaths"]} pe`);
    told += JSON.stringify(chapters);
  }
  expect(told).not.toMatch(/undefined|NaN|\[object/);
  for (const words of ["grapples", "rams", "crew check", "by fire-darts", "by axe", "Repair magic", "fire breaks out"])
    expect(told).toContain(words);
});

test("a survey counts the wind and the crew checks", async () => {
  const { coverage } = await survey(setup, 200);
  expect(coverage.map(({ table }) => table)).toEqual([
    "wind-after.good-breeze",
    "crew-checks.green",
    "crew-checks.competent",
  ]);
  expect(coverage[0].rows.reduce((sum, { count }) => sum + count, 0)).toBe(200);
  expect(coverage[2].rows[1].says).toBe("slow: halted for 1 watch, 75% of its speed from then on");
});
