// Comparisons on a fresh roll defeat the processor's branch prediction, which costs more than the roll. These have no branch.

/** 1 if `value` is more than `limit`, and otherwise 0. */
export function exceeds(value: number, limit: number): number {
  return (limit - value) >>> 31;
}

/** `value`, or the nearer of `least` and `most` if it lies outside them. */
export function within(value: number, least: number, most: number): number {
  const over = value - most;
  const above = most + (over & (over >> 31)) - least;
  return least + (above & ~(above >> 31));
}
