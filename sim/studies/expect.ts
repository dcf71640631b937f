import type { Estimate, Gate } from "../results/format.ts";
import { readings, type Tally } from "../run/tally.ts";
import type { Measure } from "../scenario/plan.ts";
import { fractionOf } from "../scenario/schema/numbers.ts";
import { estimate } from "../stats/interval.ts";
import { RISK } from "../stats/quantile.ts";
import { gather } from "./gather.ts";
import { looksFor } from "./looks.ts";
import { measuresNamed, standsFor } from "./metrics.ts";
import type { StudyScenario } from "./study.ts";

type Check = Omit<Gate["checks"][number], "cell">;

/** Refuses a gate that names an unknown metric, or that could never pass. */
export function checkExpect(scenario: StudyScenario, measures: readonly Measure[]): void {
  const { expect, "most-trials": most } = scenario.studies;
  if (most !== undefined && scenario.precision === undefined && !expect) {
    throw scenario.error(["most-trials"], "most-trials limits expect or precision; without them, use trials");
  }
  if (!expect) return;
  if (Object.keys(expect).length === 0) {
    throw scenario.error(["expect"], "expect needs a metric and its bounds, such as raiders.score: { min: 45% }");
  }
  gather(Object.entries(expect), ([name, { min, max }]) => {
    const refuse = (why: string): Error => scenario.error(["expect", name], `${name} ${why}`);
    const [{ kind }] = measuresNamed(scenario, measures, name, ["expect", name]);
    if (!min && !max) throw refuse("needs a min, a max or both");
    if (min && max && fractionOf(min) > fractionOf(max)) throw refuse("has a min above its max");
    for (const bound of [min, max].filter((given) => given !== undefined)) {
      if (kind === "amount" && bound.percent)
        throw refuse("is an amount, not a rate, so its bounds can't be percentages");
      if (kind === "rate" && (fractionOf(bound) < 0 || fractionOf(bound) > 1)) {
        throw refuse("is a rate, so its bounds lie between 0% and 100%; write 45% or 0.45");
      }
    }
  });
}

/** Judges one cell against each expectation whose metric it has. */
export function checksOf(scenario: StudyScenario, tally: Tally): Check[] {
  const risk = RISK / looksFor(scenario).length;
  return Object.entries(scenario.studies.expect ?? {}).flatMap(([name, bounds]) => {
    const [min, max] = [bounds.min, bounds.max].map((bound) => bound && fractionOf(bound));
    return readings(tally)
      .filter(({ measure }) => standsFor(name, measure))
      .map((reading) => {
        const found = estimate(reading, risk);
        return { metric: reading.measure.name, min, max, estimate: found, outcome: outcomeOf(found, min, max) };
      });
  });
}

function outcomeOf(found: Estimate | null, min = -Infinity, max = Infinity): Gate["outcome"] {
  if (!found) return "undecided";
  if (found.high < min || found.low > max) return "fail";
  return found.low >= min && found.high <= max ? "pass" : "undecided";
}

/** A run that was stopped early never passes. */
export function gateFor(scenario: StudyScenario, tallies: readonly Tally[], partial: boolean): Gate | undefined {
  if (!scenario.studies.expect) return undefined;
  const checks = tallies.flatMap((tally, cell) => checksOf(scenario, tally).map((check) => ({ ...check, cell })));
  const outcomes = new Set(checks.map(({ outcome }) => outcome));
  const undecided = partial || checks.length === 0 || outcomes.has("undecided");
  const outcome = outcomes.has("fail") ? "fail" : undecided ? "undecided" : "pass";
  return { outcome, mostTrials: Math.max(...looksFor(scenario)), checks };
}
