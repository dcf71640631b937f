import { type Binomial, binomialOf } from "../dice/binomial.ts";
import { chanceThat } from "../dice/distribution.ts";
import type { Roll } from "../dice/roll.ts";

/** The odds of an attack roll, for each total that it could need. */
export class Attack {
  private readonly byNeed: Binomial[];
  private readonly misses: number;

  /** A roll of `misses` or less always misses and one of `hits` or more always hits. `tells` is a hit's chance to count. */
  constructor(roll: Roll, misses: number, hits: number, tells = 1) {
    this.misses = misses;
    this.byNeed = Array.from({ length: Math.max(1, hits - misses) }, (_, above) =>
      binomialOf(tells * chanceThat(roll.distribution, (total) => total > misses + above)),
    );
  }

  needing(total: number): Binomial {
    return this.byNeed[Math.max(0, Math.min(total - this.misses - 1, this.byNeed.length - 1))];
  }
}
