import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { BATCH, type Binomial } from "./binomial.ts";
import { CERTAIN, DRAW_BITS, GLIMPSE_BITS, type Odds, UNSEEN_BITS } from "./odds.ts";
import type { Roll } from "./roll.ts";

/** A trial's streams are independent, so that a change to a ship leaves its weather and its meetings as they were. */
export enum Stream {
  Fighting,
  Settings,
  Weather,
  Encounters,
}

/** The words that a seed and a stream mix into every trial's. */
type Key = Readonly<Record<"first" | "second" | "third" | "fourth", number>>;

const WORD = 2 ** 32;
const state = [0, 0, 0, 0];

/** MurmurHash3's finaliser: a one-to-one scramble of 32 bits. */
function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** One stream of one seed. `start` points it at a trial, and each method then takes one draw. */
export class Dice {
  private generator = xoroshiro128plus(0);
  private readonly key: Key;
  /** What is left of a draw for glimpses, under a bit that marks its end. */
  private spare = 0;
  private imagined = 0;

  /** `seed` is a whole number from 0 to 2^53 - 1. */
  constructor(seed: number, stream: Stream) {
    const low = scramble(seed + 0x9e3779b9);
    const high = scramble(Math.floor(seed / WORD) * 8 + stream + 0x7f4a7c15);
    const first = scramble(low ^ scramble(high));
    const second = scramble(high ^ first);
    this.key = { first, second, third: scramble(first + second), fourth: scramble(first - second) | 1 };
  }

  /** The generator does not mix its own seed, so seed, stream and trial are mixed into all four of its words. */
  start(trial: number): void {
    const { key } = this;
    const low = scramble(trial ^ key.first);
    const high = scramble(((trial / WORD) | 0) + low + key.second);
    state[0] = high;
    state[1] = scramble(low ^ high ^ key.third);
    state[2] = scramble((high + key.fourth) | 0);
    state[3] = scramble((low + key.second) | 0);
    this.generator = xoroshiro128plusFromState(state);
    this.spare = 0;
    this.imagined = low;
  }

  /** The high bits, since the generator's low ones are its weakest. */
  draw(): number {
    return this.generator.next() >>> (32 - DRAW_BITS);
  }

  /** The high bits of a draw, which are nearly always enough for a chart. One draw makes three. */
  glimpse(): number {
    const bits = this.spare > 1 ? this.spare : this.draw() | CERTAIN;
    this.spare = bits >> GLIMPSE_BITS;
    return bits & ((1 << GLIMPSE_BITS) - 1);
  }

  /** The draw that a glimpse began. */
  complete(glimpse: number): number {
    return (glimpse << UNSEEN_BITS) | (this.draw() >> GLIMPSE_BITS);
  }

  /** For a listener, which must take no draw: one that a glimpse could have begun, where the rest does not matter. */
  imagine(glimpse: number): number {
    this.imagined = scramble(this.imagined + 1);
    return (glimpse << UNSEEN_BITS) | (this.imagined >>> (32 - UNSEEN_BITS));
  }

  /** From 1 to `sides`. */
  die(sides: number): number {
    return ((this.draw() * sides * (1 / CERTAIN)) | 0) + 1;
  }

  roll(roll: Roll): number {
    return roll.at(this.draw());
  }

  chance(odds: Odds): boolean {
    return this.draw() < odds;
  }

  /** How many of `tries` succeed. */
  successes(tries: number, binomial: Binomial): number {
    if (tries === 0) return 0;
    return tries <= BATCH ? binomial.at(tries, this.draw()) : this.batches(tries, binomial);
  }

  private batches(tries: number, binomial: Binomial): number {
    let total = 0;
    for (let left = tries; left > 0; left -= BATCH) total += binomial.at(Math.min(left, BATCH), this.draw());
    return total;
  }
}
