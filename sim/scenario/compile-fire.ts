import { chanceThat } from "../dice/distribution.ts";
import { oddsOf } from "../dice/odds.ts";
import { rollOf } from "../dice/roll.ts";
import type { FireSize } from "../rules/fire.ts";

const MOST_FIREFIGHTERS = 100;

export interface FireFigures {
  readonly sizes: readonly string[];
  readonly "doused-on": number;
}

/** A fire of any die grows into the first of the rulebook's sizes that can roll higher. */
export function fireSizes(fire: FireFigures): (die: string) => FireSize {
  const known = new Map<string, FireSize>();
  return function sizeOf(expression: string): FireSize {
    let size = known.get(expression);
    if (size === undefined) {
      const die = rollOf(expression);
      const fails = chanceThat(die.distribution, (rolled) => rolled > fire["doused-on"]);
      const larger = fire.sizes.find((other) => rollOf(other).max > die.max);
      const dousedBy = Array.from({ length: MOST_FIREFIGHTERS + 1 }, (_, fighters) => oddsOf(1 - fails ** fighters));
      size = { die, dousedBy, next: larger === undefined ? null : sizeOf(larger) };
      known.set(expression, size);
    }
    return size;
  };
}
