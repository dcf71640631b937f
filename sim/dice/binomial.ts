import { certain, type Distribution, weighted } from "./distribution.ts";
import { guided, SLICES, sliceOf } from "./guide.ts";
import { memo } from "./memo.ts";
import { Roll } from "./roll.ts";

/** The most tries that one draw settles. More take several, which keeps the compiled rolls few. */
export const BATCH = 128;

/** Chances this far below the likeliest cannot show in a draw. */
const NEGLIGIBLE = 1e-18;

/** The odds of each number of successes. Built outward from the mode, because from 0 it underflows. */
export function successes(tries: number, chance: number): Distribution {
  if (chance <= 0 || chance >= 1) return certain(chance <= 0 ? 0 : tries);
  const ratio = chance / (1 - chance);
  const mode = Math.min(tries, Math.floor((tries + 1) * chance));
  const weights: [number, number][] = [[mode, 1]];
  for (let count = mode, weight = 1; count < tries && weight > NEGLIGIBLE; count++) {
    weight *= ((tries - count) / (count + 1)) * ratio;
    weights.push([count + 1, weight]);
  }
  for (let count = mode, weight = 1; count > 0 && weight > NEGLIGIBLE; count--) {
    weight *= count / (tries - count + 1) / ratio;
    weights.push([count - 1, weight]);
  }
  return weighted(weights);
}

/** Many tries at one chance. Each number of tries is compiled when it is first met. */
export class Binomial {
  private readonly rolls: (Roll | null)[] = Array.from({ length: BATCH + 1 }, () => null);
  /** The rolls' guides, end to end, which spares each draw three steps. */
  private readonly guides = new Int32Array((BATCH + 1) * SLICES);

  constructor(readonly chance: number) {}

  /** `tries` is at most `BATCH`. */
  at(tries: number, draw: number): number {
    const entry = this.guides[tries * SLICES + sliceOf(draw)];
    return entry > 0 ? guided(entry, draw) : this.search(tries, draw) | 0;
  }

  private search(tries: number, draw: number): number {
    return (this.rolls[tries] ?? this.compile(tries)).at(draw);
  }

  private compile(tries: number): Roll {
    const roll = new Roll(successes(tries, this.chance));
    this.rolls[tries] = roll;
    this.guides.set(roll.guideFrom(0), tries * SLICES);
    return roll;
  }
}

export const binomialOf: (chance: number) => Binomial = memo(256, (chance: number) => new Binomial(chance));
