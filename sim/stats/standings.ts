import type { Estimate } from "../results/format.ts";
import { independentDifference } from "./difference.ts";
import { RISK } from "./quantile.ts";

/** Each row's score against each column, with its 95% interval. An entry scores exactly a half against itself. */
export type Grid = readonly (readonly Estimate[])[];

export const EVEN: Estimate = { mean: 0.5, low: 0.5, high: 0.5 };

/** A shortfall under this, if it is also within noise, counts as doing as well. */
const SLIGHT = 0.01;
const MOST_CYCLES = 20;

/** For each entry, those that do as well against every opponent, and better beyond noise against at least one. */
export function dominators(grid: Grid): number[][] {
  const risk = RISK / (pairsIn(grid) * grid.length);
  return grid.map((weaker) =>
    [...grid.keys()].filter((stronger) => {
      const gaps = weaker.map((score, opponent) => independentDifference(grid[stronger][opponent], score, risk));
      return (
        gaps.every(({ mean, high }) => mean > -SLIGHT && high >= 0) && gaps.some(({ verdict }) => verdict === "higher")
      );
    }),
  );
}

/** Rings in which each entry beats the next beyond noise: the shortest through each win, the most marked first. */
export function cycles(grid: Grid): number[][] {
  const risk = RISK / pairsIn(grid);
  const beats = grid.map((row) =>
    [...row.keys()].filter((at) => independentDifference(row[at], EVEN, risk).verdict === "higher"),
  );
  const rings = new Map<string, number[]>();
  for (const [winner, losers] of beats.entries()) {
    for (const loser of losers) {
      const path = shortestPath(beats, loser, winner);
      if (!path) continue;
      const start = path.indexOf(Math.min(...path));
      const ring = [...path.slice(start), ...path.slice(0, start)];
      rings.set(ring.join(), ring);
    }
  }
  const weakestLink = (ring: number[]): number =>
    Math.min(...ring.map((entry, at) => grid[entry][ring[(at + 1) % ring.length]].mean));
  return [...rings.values()].sort((a, b) => weakestLink(b) - weakestLink(a)).slice(0, MOST_CYCLES);
}

function shortestPath(next: readonly number[][], from: number, to: number): number[] | undefined {
  const paths = new Map([[from, [from]]]);
  for (const [reached, path] of paths) {
    for (const onward of next[reached]) if (!paths.has(onward)) paths.set(onward, [...path, onward]);
  }
  return paths.get(to);
}

function pairsIn({ length }: Grid): number {
  return (length * (length - 1)) / 2;
}

/** A score before any trial. */
export const UNKNOWN: Estimate = { mean: 0.5, low: 0, high: 1 };

/** The other fleet's score. */
export function opposite({ mean, low, high }: Estimate): Estimate {
  return { mean: 1 - mean, low: 1 - high, high: 1 - low };
}
