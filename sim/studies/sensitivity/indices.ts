import { Dice, Stream } from "../../dice/dice.ts";
import { memo } from "../../dice/memo.ts";
import type { Sensitivity } from "../../results/format.ts";
import { freshTrials } from "../../run/runner.ts";
import { findReading, type Tally } from "../../run/tally.ts";
import { pointsOfRow, rowOf, type SobolRow, sobol, type Twice } from "../../stats/sobol.ts";
import { type Dial, endsOf, type Position, settingsAt } from "../dials.ts";
import type { Session } from "../study.ts";

/** Each point must be set up and compiled, which costs as much as hundreds of trials. */
const MOST_POINTS = 5000;
const LEAST_ROWS = 32;
const USUAL_TRIALS_A_POINT = 32;
/** Only so many rows are set up at a time, since each point may hold a rulebook of its own. */
const ROWS_AT_ONCE = 16;
const INDICES_SET = 3;

interface Design {
  readonly rows: number;
  /** For each point. It is even, so that it makes two halves. */
  readonly each: number;
  readonly trials: number;
}

/** Each of a row's points gets, over all the rows, about the trials of one cell. One path alone has nothing to share. */
export function designFor(paths: number, cellTrials: number): Design {
  const points = 2 * paths + 2;
  const most = Math.floor(MOST_POINTS / points);
  const rows = Math.min(most, Math.max(LEAST_ROWS, Math.ceil(cellTrials / USUAL_TRIALS_A_POINT)));
  const each = 2 * Math.ceil(cellTrials / rows / 2);
  return paths < 2 ? { rows: 0, each, trials: 0 } : { rows, each, trials: rows * points * each };
}

/** Varies all the dials at once, each evenly over its values. A shard takes its share of the rows. */
export async function indicesOf(
  { scenario, runner, metric, share }: Session,
  dials: readonly Dial[],
  { rows, each }: Design,
): Promise<Pick<Sensitivity, "indices" | "spread">> {
  if (rows === 0) return { indices: [], spread: 0 };
  const dice = new Dice(scenario.seed, Stream.Settings);
  const { from: firstTrial } = freshTrials(INDICES_SET, 0);
  const setupOf = memo(256, (settings: string) =>
    scenario.setup(JSON.parse(settings), { blame: ["sensitivity", "vary"] }),
  );

  /** The points of a row share their dice, so a path that touches nothing has an index of exactly 0. */
  async function play(row: number): Promise<SobolRow[]> {
    dice.start(firstTrial - 1 - row);
    const position = (): Position => dials.map(({ values }) => dice.die(values.length) - 1);
    const setups = pointsOfRow(position(), position()).map((point) =>
      setupOf(JSON.stringify(settingsAt(dials, point))),
    );
    const from = firstTrial + row * each;
    const tallies = await runner.play(setups, { from, to: from + each }, { only: [metric], batched: [metric] });
    const outputs = tallies.map((tally) => halves(tally, metric));
    return outputs.flat().every(Number.isFinite) ? [rowOf(outputs)] : [];
  }

  const mine = Array.from({ length: rows }, (_, row) => row).filter((row) =>
    share.parts.includes((row % share.of) + 1),
  );
  const played: SobolRow[] = [];
  for (let first = 0; first < mine.length; first += ROWS_AT_ONCE) {
    played.push(...(await Promise.all(mine.slice(first, first + ROWS_AT_ONCE).map(play))).flat());
  }
  const { variance, indices } = sobol(played, dials.length);
  return {
    indices: dials
      .map((dial, at) => ({ path: dial.path, ends: endsOf(dial), ...indices[at] }))
      .sort((a, b) => b.total.mean - a.total.mean),
    spread: Math.sqrt(variance),
  };
}

/** The mean of the even trials, and that of the odd. NaN where there are no cases. */
function halves(tally: Tally, metric: string): Twice {
  const reading = findReading(tally, metric);
  const half = (parity: number): number => {
    const batches = reading?.sums.batches?.filter((_, batch) => batch % 2 === parity) ?? [];
    const total = (key: "x" | "w"): number => Number(batches.reduce((sum, batch) => sum + batch[key], 0n));
    return total("x") / (total("w") * (reading?.measure.scale ?? 1));
  };
  return [half(0), half(1)];
}
