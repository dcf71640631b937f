/** How the first of two entries scores against the second, as it is handicapped by more and more. */
export interface Response {
  readonly pair: readonly [number, number];
  /** Ascending handicaps: the first's shift less the second's. */
  readonly gaps: readonly number[];
  readonly scores: readonly number[];
}

/** Every response is taken to fall by this much more for each unit of gap, so that a level one still has one answer. */
const TILT = 0.02;
const MOST_SWEEPS = 60;
const CLOSE_ENOUGH = 1e-5;

/** Straight between the gaps measured, and level beyond them. */
function scoreAt({ gaps, scores }: Response, gap: number): number {
  const above = gaps.findIndex((measured) => measured >= gap);
  if (above <= 0) return scores[above === 0 ? 0 : scores.length - 1];
  const along = (gap - gaps[above - 1]) / (gaps[above] - gaps[above - 1]);
  return scores[above - 1] + along * (scores[above] - scores[above - 1]);
}

/** The shifts, each within `reach` of 0, at which every entry scores a half on average. That of `anchor` is 0. */
export function evenShifts(entries: number, responses: readonly Response[], anchor: number, reach: number): number[] {
  const shifts = new Array<number>(entries).fill(0);
  const involving = shifts.map((_, entry) => responses.filter(({ pair }) => pair.includes(entry)));

  function surplus(entry: number): number {
    return involving[entry].reduce((sum, response) => {
      const gap = shifts[response.pair[0]] - shifts[response.pair[1]];
      const edge = scoreAt(response, gap) - 0.5 - TILT * gap;
      return sum + (response.pair[0] === entry ? edge : -edge);
    }, 0);
  }

  // The anchor moves with the rest until the end: held still, it would drag the whole field after it a little a sweep.
  const moving = [...shifts.keys()].filter((entry) => involving[entry].length > 0);
  for (let sweep = 0, moved = Infinity; sweep < MOST_SWEEPS && moved > CLOSE_ENOUGH; sweep++) {
    moved = 0;
    for (const entry of moving) {
      const before = shifts[entry];
      for (let low = -reach, high = reach; high - low > CLOSE_ENOUGH / 2; ) {
        shifts[entry] = (low + high) / 2;
        if (surplus(entry) > 0) low = shifts[entry];
        else high = shifts[entry];
      }
      moved = Math.max(moved, Math.abs(shifts[entry] - before));
    }
  }
  return shifts.map((shift, entry) => (moving.includes(entry) ? shift - shifts[anchor] : 0));
}
