import type { Results } from "../../sim/results/format.ts";
import { headline, measureOf, metricLabel, metricTitle, spareColour } from "../cells.ts";
import { readingEntries, readingHeads } from "../charts/parts.ts";
import { BRIEF_ROWS, type PlainBlock, type Section, table, text } from "../section.ts";
import { rise } from "../sweep/curve.ts";
import { eachPath, fewLines, heatMap, onePath, type Swept, sideEffects } from "../sweep/figures.ts";
import { sweepFindings } from "../sweep/findings.ts";
import { averaged, axesOf, spotsOf } from "../sweep/grid.ts";
import { reading } from "../words/numbers.ts";

const MOST_COLUMNS = 8;

/** Two paths as rows and columns, where a row for each case would be too long for a terminal. */
function crossTable({ measure, axes, spots }: Swept): PlainBlock[] {
  const [down, across] = axes.toSorted((a, b) => b.labels.length - a.labels.length);
  if (axes.length !== 2 || down.labels.length > BRIEF_ROWS || across.labels.length > MOST_COLUMNS) return [];
  const rows = down.labels.map((label, row) => [
    label,
    ...across.labels.map((_, column) => {
      const spot = spots.find(({ at }) => at[down.index] === row && at[across.index] === column);
      return spot ? reading(spot, measure) : "";
    }),
  ]);
  return [
    ...text(`${metricTitle(measure)}, with a column for each value of ${across.label}:`),
    table([down.label, ...across.labels], rows),
  ];
}

export function sweep(results: Results): Section | undefined {
  const all = axesOf(results);
  const changing = all.filter(({ labels }) => labels.length > 1);
  if (changing.length === 0 || results.matrices) return undefined;
  const section = { id: "sweep", title: "Across the sweep" };
  const measure = measureOf(results, results.metric);
  const spots = spotsOf(results, all, results.metric);
  if (spots.length === 0) {
    const nothing = `No case of the sweep gives a value for ${metricLabel(measure)}.`;
    return { ...section, findings: [nothing], blocks: text(nothing) };
  }
  const axes = changing
    .map((axis) => ({ axis, effect: rise(averaged(spots, [axis])) }))
    .sort((a, b) => b.effect - a.effect)
    .map(({ axis }) => axis);
  const changes = (name: string): boolean =>
    results.cells.some((cell) => {
      const verdict = cell.variant === name && headline(results, cell)?.difference?.verdict;
      return verdict === "higher" || verdict === "lower";
    });
  const variants = (results.variants ?? []).flatMap(({ name }, index) => {
    const series = { label: name, colour: spareColour(results, index) };
    return changes(name) ? [{ series, spots: spotsOf(results, all, results.metric, name) }] : [];
  });
  const swept: Swept = { results, measure, axes, spots, variants };
  const cases = table(
    [...all.map(({ label }) => label), ...readingHeads(metricTitle(measure))],
    spots.map((spot) => [
      ...all.map(({ index, labels }) => labels[spot.at[index]]),
      ...readingEntries(reading(spot, measure)),
    ]),
  );
  const together = axes.length > 1 ? fewLines(swept) : [];
  return {
    ...section,
    findings: sweepFindings(spots, axes, measure),
    brief: spots.length <= BRIEF_ROWS ? [cases] : crossTable(swept),
    blocks:
      axes.length === 1
        ? [onePath(swept), ...sideEffects(swept, all)]
        : [...together, heatMap(swept), ...(together.length > 0 ? [] : eachPath(swept))],
  };
}
