import type { Estimate, Matrix } from "../results/format.ts";
import { type Reading, reading, type Tally } from "../run/tally.ts";
import { fleetInWords } from "../scenario/background.ts";
import { ruleSetNamed } from "../scenario/rule-sets.ts";
import type { FleetSetup, Setup } from "../scenario/setup.ts";
import { equilibrium } from "../stats/equilibrium.ts";
import { estimate, meanOf } from "../stats/interval.ts";
import { ratings } from "../stats/ratings.ts";
import { resample } from "../stats/resample.ts";
import { cycles, dominators, EVEN, opposite } from "../stats/standings.ts";
import { scoreOf } from "./metrics.ts";
import type { Played, StudyCell } from "./study.ts";

/** One pair of a round robin. Its first fleet's score must have been tallied in batches. */
export interface Meeting {
  readonly cell: StudyCell;
  readonly tally: Tally;
}

/** One round robin for each combination of swept settings and variant, less any that a stop left with an unplayed pair. */
export function matricesOf(played: readonly Played[]): Matrix[] {
  const robins = new Map<string, Meeting[]>();
  for (const { group, tallies } of played) {
    for (const [at, cell] of group.entries()) {
      const key = JSON.stringify([cell.settings, cell.variant]);
      robins.set(key, [...(robins.get(key) ?? []), { cell, tally: tallies[at] }]);
    }
  }
  return [...robins.values()]
    .filter((meetings) => meetings.every(({ tally }) => tally.trials > 0))
    .map((meetings) => matrixOf(meetings));
}

export function matrixOf(meetings: readonly Meeting[]): Matrix {
  const names = [...new Set(meetings.flatMap(({ cell }) => cell.setup.fleets.map(({ name }) => name)))];
  const pairs = meetings.map(({ cell: { setup }, tally }) => ({
    setup,
    tally,
    places: setup.fleets.map(({ name }) => names.indexOf(name)),
    score: reading(tally, scoreOf(setup)),
  }));

  function square<Value>(diagonal: Value, both: (score: Reading, setup: Setup) => Value[]): Value[][] {
    const rows = names.map(() => names.map(() => diagonal));
    for (const { places, score, setup } of pairs) {
      [rows[places[0]][places[1]], rows[places[1]][places[0]]] = both(score, setup);
    }
    return rows;
  }

  const grid = square<Estimate & { tactic?: string }>(EVEN, (score, { fleets }) => {
    const first = estimate(score) ?? EVEN;
    return [first, opposite(first)].map((scored, side) => {
      const { tactic } = fleets[side];
      return { ...scored, tactic: typeof tactic === "string" ? tactic : undefined };
    });
  });

  const dominatedBy = dominators(grid);
  // Where many pairings are drawn, an entry can break even against the mix and still be a worse pick than another.
  const picks = [...names.keys()].filter((at) => !dominatedBy[at].some((better) => dominatedBy[better].length === 0));

  let near: number[] | undefined;
  const fitted = resample((mean) => {
    // With very few trials a resample may miss them all.
    const scores = square(0.5, (score) =>
      [mean(score), 1 - mean(score)].map((value) => (Number.isNaN(value) ? 0.5 : value)),
    );
    const rated = ratings(scores, near);
    near ??= rated;
    const meanScores = scores.map((row) => (row.reduce((sum, score) => sum + score) - 0.5) / (names.length - 1));
    const mix = equilibrium(picks.map((row) => picks.map((column) => scores[row][column])));
    return [...rated, ...meanScores, ...names.map((_, at) => mix[picks.indexOf(at)] ?? 0)];
  });

  const [{ settings, variant }] = meetings.map(({ cell }) => cell);
  return {
    settings,
    variant,
    entries: names.map((name, at) => {
      const { setup, tally, places } = pairs.find(({ places }) => places.includes(at)) ?? pairs[0];
      return {
        name,
        fields: inWords(setup.fleets[places.indexOf(at)], setup),
        cost: meanOf(reading(tally, `${name}.cost`)) ?? 0,
        rating: fitted[at],
        meanScore: asRate(fitted[names.length + at]),
        mix: asRate(fitted[2 * names.length + at]),
        dominatedBy: dominatedBy[at].map((other) => names[other]),
      };
    }),
    scores: grid.map((row, at) => row.map((score, column) => (at === column ? null : score))),
    cycles: cycles(grid).map((ring) => ring.map((at) => names[at])),
  };
}

function asRate({ mean, low, high }: Estimate): Estimate {
  const held = (value: number): number => Math.min(1, Math.max(0, value));
  return { mean: held(mean), low: held(low), high: held(high) };
}

export function inWords(fleet: FleetSetup, { ruleSet }: Setup): string {
  const { ships } = fleetInWords(fleet, ruleSetNamed(ruleSet));
  return ships.map(({ count, type, details }) => [`${count} × ${type}`, ...details].join(", ")).join("; ");
}
