import { test } from "vitest";
import duels from "../../fixtures/seafaring-duels.json" with { type: "json" };
import { expectToAgree, sample } from "../../support/sample.ts";
import { scenarioOf } from "./fight.ts";

// The figures come from an independent die-by-die model.
test.each(duels)("wins, draws and rounds agree with a second model: $title", ({ a, b, range, figures }) => {
  const trials = 10_000;
  const found = sample(scenarioOf(a, b, { range }), trials);
  for (const [metric, expected] of Object.entries(figures)) {
    // A rate that never came up has no error of its own, so each error is at least that of one case.
    expectToAgree({ ...found[metric], error: Math.max(found[metric].error, 1 / trials) }, expected, metric);
  }
});
