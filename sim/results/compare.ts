import { independentDifference, verdictRisks } from "../stats/difference.ts";
import { leaningLike } from "../stats/interval.ts";
import type { Cell, Difference, Estimate, Results } from "./format.ts";

export type CellName = Pick<Cell, "settings" | "variant" | "fleets">;

/** One metric of one cell, in both results. */
export interface Change extends CellName {
  readonly metric: string;
  readonly old: Estimate;
  readonly new: Estimate;
  readonly difference: Difference;
}

export interface Comparison {
  readonly changes: Change[];
  /** What could not be compared, since only one of the results has it. */
  readonly onlyOld: { cells: CellName[]; metrics: string[] };
  readonly onlyNew: { cells: CellName[]; metrics: string[] };
}

/** Compares each cell and metric that both have, as independent runs. Verdicts allow for the number of comparisons. */
export function compare(before: Results, after: Results): Comparison {
  const earlier = new Map(before.cells.map((cell) => [keyOf(cell), cell]));
  const pairs = after.cells.flatMap((cell) => {
    const twin = earlier.get(keyOf(cell));
    if (!twin) return [];
    return Object.keys(cell.metrics).flatMap((metric) => {
      const [old, now] = [known(twin, metric), known(cell, metric)];
      return old && now ? [{ cell, metric, old, now, trialsRatio: cell.trials / twin.trials }] : [];
    });
  });
  const headlines = pairs.filter(({ metric }) => metric === after.metric).length;
  const risks = verdictRisks(headlines, pairs.length - headlines);
  return {
    changes: pairs.map(({ cell, metric, old, now, trialsRatio }) => {
      const risk = metric === after.metric ? risks.headline : risks.other;
      const difference =
        after.measures[metric]?.kind === "amount"
          ? independentDifference(leaningLike(now, old, 1 / trialsRatio), leaningLike(old, now, trialsRatio), risk)
          : independentDifference(now, old, risk);
      return { ...nameOf(cell), metric, old, new: now, difference };
    }),
    onlyOld: onlyIn(before, after),
    onlyNew: onlyIn(after, before),
  };
}

function known({ metrics }: Cell, metric: string): Estimate | undefined {
  if (!Object.hasOwn(metrics, metric)) return undefined;
  const { mean, low, high } = metrics[metric];
  return mean === null || low === null || high === null ? undefined : { mean, low, high };
}

function nameOf({ settings, variant, fleets }: Cell): CellName {
  return { settings, variant, fleets };
}

/** The order in which paths are swept, or fleets listed, does not make another cell. */
function keyOf({ settings, variant, fleets }: Cell): string {
  const paths = Object.keys(settings).sort();
  return JSON.stringify([paths.map((path) => [path, settings[path]]), variant, fleets?.toSorted()]);
}

function onlyIn(results: Results, other: Results): Comparison["onlyOld"] {
  const cells = new Set(other.cells.map(keyOf));
  return {
    cells: results.cells.filter((cell) => !cells.has(keyOf(cell))).map(nameOf),
    metrics: Object.keys(results.measures).filter((metric) => !Object.hasOwn(other.measures, metric)),
  };
}
