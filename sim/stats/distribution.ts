import type { Histogram } from "../results/format.ts";
import { binWidth, type Spread } from "../run/spread.ts";

const MOST_BINS = 256;

/** The least value that `percent` of the cases do not pass. Inside a bin of mixed values, it is interpolated. */
export function percentile({ counts, least, most }: Spread, percent: number, scale: number): number {
  let rank = Math.ceil((counts.reduce((sum, count) => sum + count) * percent) / 100);
  let bin = 0;
  while (rank > counts[bin]) rank -= counts[bin++];
  const along = (rank - 1) / Math.max(1, counts[bin] - 1);
  return Math.round(least[bin] + (most[bin] - least[bin]) * along) / scale;
}

export function histogram({ counts, least, most }: Spread, scale: number): Histogram {
  const top = most[most.length - 1];
  const width = binWidth(least[0], top, MOST_BINS);
  const first = Math.floor(least[0] / width);
  const binned = new Array<number>(Math.floor(top / width) - first + 1).fill(0);
  for (const [bin, count] of counts.entries()) binned[Math.floor(least[bin] / width) - first] += count;
  return { start: (first * width) / scale, width: width / scale, counts: binned };
}
