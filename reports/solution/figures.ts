import type { Results, Solution } from "../../sim/results/format.ts";
import { fleetColour, measured, measureOf, metricTitle } from "../cells.ts";
import { type LinePanel, lines } from "../charts/lines.ts";
import { dots, type Row } from "../charts/rows.ts";
import type { Figure } from "../section.ts";
import { numberIn } from "../sweep/grid.ts";
import { reading } from "../words/numbers.ts";
import { settingsText, valueText } from "../words/phrases.ts";
import { labelOf, targetText } from "./findings.ts";

type Target = Solution["targets"][number];

const MOST_ROWS = 12;
/** A close-up is drawn where the values that took the full trials lie within this share of the span. */
const CLOSE = 0.15;

function probesOf(
  solution: Solution,
  { metric }: Target,
): (Solution["asWritten"] & { mean: number; low: number; high: number })[] {
  return solution.probes.flatMap((probe) => {
    const found = probe.metrics[metric];
    return found ? [{ ...probe, ...found }] : [];
  });
}

/** A target's metric along the one number that was varied. */
function curve(results: Results, solution: Solution, target: Target): Figure[] {
  const [{ path }] = solution.varied;
  const measure = measureOf(results, target.metric);
  const points = probesOf(solution, target).map((probe) => ({
    x: numberIn(probe.settings[path]),
    reading: reading(probe, measure),
    trials: probe.trials,
  }));
  if (points.length === 0) return [];
  const label = labelOf(solution, path);
  const across = String(solution.settings[path]).endsWith("%") ? `${label} (%)` : label;
  const series = { label: "", colour: fleetColour(results, measure.fleet) };
  const panel = (some: typeof points): LinePanel => ({
    across,
    origin: target.value,
    lines: [{ series, points: some }],
  });
  const length = (some: typeof points): number => some[some.length - 1].x - some[0].x;
  const most = Math.max(...points.map(({ trials }) => trials));
  const close = points.filter(({ trials }) => trials * 8 >= most);
  const hasCloseUp = close.length > 2 && length(close) <= length(points) * CLOSE;
  const dashed = `The dashed line is the target, ${targetText(results, target)}.`;
  const title = `${metricTitle(measure)}${measure.unit ? "," : ""} by ${label}`;
  return [
    lines({ title, note: `${dashed} Values far from it were given few trials.` }, [panel(points)]),
    ...(hasCloseUp ? [lines({ title: "Close to the target", note: dashed }, [panel(close)])] : []),
  ];
}

/** The scenario as written, the answer, and the others that were tried and came nearest. */
function contenders(results: Results, solution: Solution, target: Target): Figure[] {
  const measure = measureOf(results, target.metric);
  const colour = fleetColour(results, measure.fleet);
  const nameOf = (settings: Solution["settings"]): string => Object.values(settings).map(valueText).join(", ");
  const answer = solution.outcome === "met" ? "The answer" : "The nearest";
  const others = probesOf(solution, target)
    .filter(({ settings }) => nameOf(settings) !== nameOf(solution.settings))
    .sort((a, b) => b.trials - a.trials || Math.abs(a.mean - target.value) - Math.abs(b.mean - target.value))
    .slice(0, solution.varied.length > 1 ? MOST_ROWS / 2 : MOST_ROWS);
  const rows = [
    { label: "As written", found: solution.asWritten.metrics[target.metric], faint: true },
    { label: `${answer}: ${nameOf(solution.settings)}`, found: measured(results, results.cells[0], target.metric) },
    ...others.map((found) => ({ label: `Also tried: ${nameOf(found.settings)}`, found, faint: true })),
  ].flatMap(({ label, found, faint }): Row[] =>
    found ? [{ label, faint, colour: faint ? "neutral" : colour, reading: reading(found, measure) }] : [],
  );
  if (rows.length === 0) return [];
  const order = solution.varied.length > 1 ? ` ${answer} is ${settingsText(solution.settings)}.` : "";
  const note = `Bars start from the target, ${targetText(results, target)}. Lines are 95% intervals.${order}`;
  return [dots({ title: metricTitle(measure), note, heads: ["Case", "Mean"], rows, origin: target.value })];
}

export function solutionFigures(results: Results, solution: Solution): Figure[] {
  const isLine = solution.varied.length === 1 && solution.varied[0].ends;
  return solution.targets.flatMap((target) => (isLine ? curve : contenders)(results, solution, target));
}
