import type { Difference, Swing } from "../../results/format.ts";
import { freshTrials } from "../../run/runner.ts";
import { findReading } from "../../run/tally.ts";
import { pairedDifference } from "../../stats/difference.ts";
import { RISK } from "../../stats/quantile.ts";
import { type Dial, extremesOf, isAsWritten } from "../dials.ts";
import type { Session, StudyCell, StudyScenario } from "../study.ts";

const SCREENING_SET = 1;
/** The share of a cell's trials that each heat of a screening takes. */
const HEAT_SHARES = [1 / 16, 1 / 2];
const LEAST_HEAT = 500;
const SECOND_HEAT_PATHS = 24;
/** So many cells are played against one base. A worker keeps only a few dozen compiled. */
const CELLS_AT_ONCE = 31;

/** One path at one of its extremes, with all else as written. */
export interface Change extends StudyCell {
  readonly dial: Dial;
  readonly value: unknown;
}

export function changesOf(scenario: StudyScenario, dials: readonly Dial[]): Change[] {
  return dials.flatMap((dial) =>
    extremesOf(dial).values.flatMap((value, at) => {
      if (isAsWritten(dial, value)) return [];
      const settings = { [dial.path]: value };
      const variant = dial.numbers ? ["least", "most"][at] : "choice";
      return [{ dial, value, settings, variant, setup: scenario.setup(settings, { blame: ["sensitivity", "vary"] }) }];
    }),
  );
}

/** Gathers the changes' differences by path, the widest swing first. Paths with a detected effect lead. */
export function swingsOf(changes: readonly Change[], differences: readonly (Difference | undefined)[]): Swing[] {
  const swings = [...new Set(changes.map(({ dial }) => dial))].map((dial) => ({
    path: dial.path,
    was: dial.was,
    changes: changes.flatMap(({ dial: its, value }, at) => {
      const difference = differences[at];
      return its === dial && difference ? [{ value, difference }] : [];
    }),
  }));
  const isDetected = ({ changes }: Swing): number =>
    Number(changes.some(({ difference }) => difference.verdict !== "no detectable difference"));
  return swings.sort((a, b) => isDetected(b) - isDetected(a) || widthOf(b) - widthOf(a));
}

export function widthOf({ changes }: Swing): number {
  const means = changes.map(({ difference }) => difference.mean);
  return Math.max(0, ...means) - Math.min(0, ...means);
}

/** The trials of each heat of a screening, when a cell has `trials`. */
function heatsFor(trials: number): number[] {
  return HEAT_SHARES.map((share) => Math.min(trials, Math.max(LEAST_HEAT, Math.ceil(trials * share))));
}

/** About how many trials it takes to screen so many changes. */
export function screeningSize(changes: number, trials: number): number {
  const [first, second] = heatsFor(trials);
  return changes * first + Math.min(changes, 2 * SECOND_HEAT_PATHS) * second;
}

/**
 * A tornado on trials of its own, so that the luck that lifts a path into the lead is not counted again. The paths that
 * could matter most after the first heat are measured anew in a longer one.
 */
export async function screen(
  { scenario, runner, metric }: Session,
  changes: readonly Change[],
  cellTrials: number,
): Promise<{ swings: Swing[]; trials: number }> {
  const differences = new Map<Change, Difference | undefined>();
  const ranked = (): Swing[] =>
    swingsOf(
      changes,
      changes.map((change) => differences.get(change)),
    );
  let trials = 0;
  let field = changes;
  for (const [heat, each] of [...new Set(heatsFor(cellTrials))].entries()) {
    for (let first = 0; first < field.length; first += CELLS_AT_ONCE) {
      const some = field.slice(first, first + CELLS_AT_ONCE);
      const setups = [scenario.setup(), ...some.map(({ setup }) => setup)];
      const tallies = await runner.play(setups, freshTrials(SCREENING_SET + heat, each), { only: [metric] });
      const [base, ...changed] = tallies.map((tally) => findReading(tally, metric));
      for (const [at, after] of changed.entries()) {
        differences.set(some[at], after && base && pairedDifference(after, base, RISK / changes.length));
      }
      trials += each * setups.length;
    }
    const couldBe = (swing: Swing): number => Math.max(...swing.changes.map(({ difference }) => difference.within));
    const paths = ranked()
      .filter((swing) => widthOf(swing) > 0)
      .sort((a, b) => couldBe(b) - couldBe(a))
      .slice(0, SECOND_HEAT_PATHS)
      .map(({ path }) => path);
    field = changes.filter(({ dial }) => paths.includes(dial.path));
  }
  return { swings: ranked(), trials };
}
