/** Exact odds: each possible value, ascending, with its chance. The chances sum to 1. */
export type Distribution = ReadonlyArray<readonly [value: number, chance: number]>;

export function certain(value: number): Distribution {
  return [[value, 1]];
}

export function fairDie(sides: number): Distribution {
  return Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]);
}

/** Gathers equal values, drops the impossible ones and scales the weights to sum to 1. */
export function weighted(weights: Iterable<readonly [value: number, weight: number]>): Distribution {
  const gathered = new Map<number, number>();
  let total = 0;
  for (const [value, weight] of weights) {
    if (weight > 0) gathered.set(value, (gathered.get(value) ?? 0) + weight);
    total += weight;
  }
  return [...gathered].sort(([a], [b]) => a - b).map(([value, weight]) => [value, weight / total]);
}

export function mapped(distribution: Distribution, change: (value: number) => number): Distribution {
  return weighted(distribution.map(([value, chance]) => [change(value), chance]));
}

/** The odds of `join(a, b)` for two independent rolls. */
export function combined(
  first: Distribution,
  second: Distribution,
  join: (a: number, b: number) => number,
): Distribution {
  const joined = new Map<number, number>();
  for (const [a, p] of first) {
    for (const [b, q] of second) {
      const value = join(a, b);
      joined.set(value, (joined.get(value) ?? 0) + p * q);
    }
  }
  return weighted(joined);
}

export function meanOf(distribution: Distribution): number {
  return distribution.reduce((sum, [value, chance]) => sum + value * chance, 0);
}

export function chanceThat(distribution: Distribution, holds: (value: number) => boolean): number {
  return distribution.reduce((sum, [value, chance]) => (holds(value) ? sum + chance : sum), 0);
}
