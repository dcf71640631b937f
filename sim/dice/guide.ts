import { CERTAIN, DRAW_BITS } from "./odds.ts";

// A guide has an entry for each slice of the draws, which gives nearly any draw's value with no search and no branch.
// An entry's high bits are the slice's first value, counted from 1. If the value goes up by one within the slice,
// adding the draw's place there carries into them. An entry of 0 or less gives no value: it is minus the index to
// search from.

const SLICE_BITS = DRAW_BITS - 7;
const SLICE = 1 << SLICE_BITS;
const MOST_GUIDED = 2 ** (31 - SLICE_BITS) - 2;

export const SLICES = CERTAIN / SLICE;

export function sliceOf(draw: number): number {
  return draw >> SLICE_BITS;
}

/** Counted from 0. The entry must be above 0. */
export function guided(entry: number, draw: number): number {
  return ((entry + (draw & (SLICE - 1))) >> SLICE_BITS) - 1;
}

/** `bounds` are the first draw past each of the `values`, which the guide counts from `least`. */
export function guideTo(values: readonly number[], bounds: readonly number[], least: number): Int32Array {
  const guide = new Int32Array(SLICES);
  for (let slice = 0, at = 0; slice < SLICES; slice++) {
    const end = (slice + 1) * SLICE;
    while (bounds[at] <= end - SLICE) at++;
    const value = values[at] - least;
    const simple = bounds[at] >= end || (bounds[at + 1] >= end && values[at + 1] === values[at] + 1);
    guide[slice] = simple && value < MOST_GUIDED ? (value + 1) * SLICE + Math.max(0, end - bounds[at]) : -at;
  }
  return guide;
}
