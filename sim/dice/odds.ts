/** A draw is this many random bits: few enough that V8 never boxes one. */
export const DRAW_BITS = 30;

/** A glimpse is the high third of a draw's bits. */
export const GLIMPSE_BITS = 10;
export const UNSEEN_BITS = DRAW_BITS - GLIMPSE_BITS;

/** A chance, as the number of draws that succeed: from 0 to `CERTAIN`. */
export type Odds = number;

export const CERTAIN: Odds = 1 << DRAW_BITS;

export function oddsOf(chance: number): Odds {
  return Math.round(Math.min(1, Math.max(0, chance)) * CERTAIN) | 0;
}
