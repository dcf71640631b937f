import type { Difference, MeasureInfo, Results } from "../sim/results/format.ts";
import { fleetColour, gainers, type Measured } from "./cells.ts";
import { readingEntries, readingHeads } from "./charts/parts.ts";
import { dots, type Row } from "./charts/rows.ts";
import { type Figure, type Series, type Table, table } from "./section.ts";
import { bound, change, changeUnit, gap, reading } from "./words/numbers.ts";

/** A metric under some change, beside the base. */
export interface Comparison {
  readonly label: string;
  readonly metric: Measured;
  readonly difference: Difference;
}

export function isDetected({ difference }: Comparison): boolean {
  return difference.verdict !== "no detectable difference";
}

/** Detected differences first, then by size. */
export function ranked<Item extends Comparison>(comparisons: readonly Item[]): Item[] {
  return comparisons.toSorted(
    (a, b) =>
      Number(isDetected(b)) - Number(isDetected(a)) || Math.abs(b.difference.mean) - Math.abs(a.difference.mean),
  );
}

/** "lowers it by 3.2 points". */
export function effect({ metric, difference }: Comparison, object: string): string {
  return `${difference.mean > 0 ? "raises" : "lowers"} ${object} by ${gap(difference, metric)}`;
}

/** "within 0.2 points": the most that any of these could have moved it unnoticed. */
export function within(comparisons: readonly Comparison[]): string {
  const most = comparisons.reduce((widest, { difference }) => Math.max(widest, difference.within), 0);
  return `within ${bound(most, comparisons[0].metric)}`;
}

export function differenceRow(results: Results, comparison: Comparison): Row {
  const { label, metric, difference } = comparison;
  const found = change(difference, metric);
  if (!isDetected(comparison)) return { label, colour: "neutral", reading: found, says: "none detected", faint: true };
  const gainer = gainers(results, metric)[difference.mean > 0 ? 1 : 0];
  return { label, colour: fleetColour(results, gainer ?? metric.fleet), reading: found };
}

function differenceHead(measure: MeasureInfo): string {
  const unit = changeUnit(measure);
  return unit ? `Change in ${unit}` : "Change";
}

export function differenceTable(head: string, comparisons: readonly Comparison[]): Table {
  return table(
    [head, "Result", ...readingHeads(differenceHead(comparisons[0].metric)), "Verdict"],
    comparisons.map((comparison) => {
      const { label, metric, difference } = comparison;
      const verdict = isDetected(comparison) ? difference.verdict : `${difference.verdict} (${within([comparison])})`;
      return [label, reading(metric, metric), ...readingEntries(change(difference, metric)), verdict];
    }),
  );
}

const MOST_ROWS = 30;

/** Differences in one metric, the largest first. */
export function rankedDifferences(
  results: Results,
  title: string,
  head: string,
  comparisons: readonly Comparison[],
): Figure {
  const all = ranked(comparisons);
  const unit = all[0].metric.kind === "rate" ? "percentage points" : changeUnit(all[0].metric);
  const note = [
    `The change from the base${unit && `, in ${unit}`}, on the same dice. Lines are 95% intervals.`,
    ...(all.length > MOST_ROWS ? [`The largest ${MOST_ROWS} of ${all.length} are drawn.`] : []),
  ].join(" ");
  const rows = all.slice(0, MOST_ROWS).map((comparison) => differenceRow(results, comparison));
  const key: Series[] = [
    ...gainers(results, all[0].metric).map((fleet) => ({
      label: `Helps ${fleet}`,
      colour: fleetColour(results, fleet),
    })),
    { label: "Too small to tell from luck", colour: "neutral" },
  ];
  const used = key.filter(({ colour }) => rows.some((row) => row.colour === colour));
  return {
    ...dots({ title, note, key: used, heads: [head, "Change"], rows, origin: 0, signed: true }),
    table: differenceTable(head, all),
  };
}
