import type { Change, Comparison } from "../../sim/results/compare.ts";
import type { Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { listed } from "../../sim/words/phrases.ts";
import { printable } from "../../sim/words/printable.ts";
import { cellLabel, measureOf } from "../cells.ts";
import { change, changeUnit, gap, reading } from "../words/numbers.ts";
import { tableLines } from "./terminal.ts";

const MOST_ROWS = 40;
const MOST_NAMED = 5;

/** What moved between two results, as plain text with no line break at the end. */
export function comparisonText(comparison: Comparison, before: Results, after: Results): string {
  const { changes } = comparison;
  const moved = changes.filter(({ difference }) => difference.verdict !== "no detectable difference");
  const compared = counted(changes.length, "figure");
  const verdict =
    moved.length > 0
      ? `${moved.length} of ${compared} moved beyond noise.`
      : `No detectable difference in any of ${compared}.`;
  const paragraphs = [
    [verdict, ...steadyHeadline(changes, after)],
    movedTable(moved, after),
    [...caveats(before, comparison.onlyOld, "old"), ...caveats(after, comparison.onlyNew, "new")],
  ];
  return paragraphs
    .filter(({ length }) => length > 0)
    .map((lines) => lines.map(printable).join("\n"))
    .join("\n\n");
}

function steadyHeadline(changes: readonly Change[], after: Results): string[] {
  const headlines = changes.filter(({ metric }) => metric === after.metric);
  if (headlines.length === 0 || headlines.some(({ difference }) => difference.verdict !== "no detectable difference"))
    return [];
  const within = Math.max(...headlines.map(({ difference }) => difference.within));
  return [`${after.metric} is the same to within ${gap(within, measureOf(after, after.metric))}.`];
}

/** The headline metric first, and then the clearest moves. */
function movedTable(moved: readonly Change[], after: Results): string[] {
  if (moved.length === 0) return [];
  const clarity = ({ difference: { mean, low, high } }: Change): number =>
    Math.abs(mean) / (high - low || Math.abs(mean));
  const isHeadline = ({ metric }: Change): number => Number(metric === after.metric);
  const shown = moved.toSorted((a, b) => isHeadline(b) - isHeadline(a) || clarity(b) - clarity(a)).slice(0, MOST_ROWS);
  const hasCases = shown.some(cellLabel);
  const rows = shown.map((one) => {
    const unit = measureOf(after, one.metric);
    const { text, interval } = change(one.difference, unit);
    const figures = [reading(one.old, unit), reading(one.new, unit), `${text} ${changeUnit(unit)}`, interval];
    return [...(hasCases ? [cellLabel(one) || "base"] : []), one.metric, ...figures, one.difference.verdict];
  });
  const heads = [...(hasCases ? ["Case"] : []), "Metric", "Old", "New", "Change", "95% interval", "Verdict"];
  const more = moved.length > shown.length ? [`  and ${moved.length - shown.length} more; --json lists them all`] : [];
  return [...tableLines({ kind: "table", heads, rows }), ...more];
}

function caveats({ partial }: Results, { cells, metrics }: Comparison["onlyOld"], which: string): string[] {
  const cases = cells.map((cell) => `(${cellLabel(cell) || "base"})`);
  return [
    partial ? [`The ${which} results are partial.`] : [],
    cells.length > 0 ? [`Cases only in the ${which} results: ${listed(cases, MOST_NAMED)}.`] : [],
    metrics.length > 0 ? [`Metrics only in the ${which} results: ${listed(metrics, MOST_NAMED)}.`] : [],
  ].flat();
}
