import { table as arqueroTable } from "arquero";
import type { Cell, Metric, Results } from "../../sim/results/format.ts";
import type { Table } from "../section.ts";
import { valueText } from "../words/phrases.ts";

type Field = string | number | boolean | null | undefined;

/** A spreadsheet would run text that starts like a formula. */
function inert(field: Field): Field {
  return typeof field === "string" && /^\s*[=+\-@]|^[\t\r]/.test(field) ? `'${field}` : field;
}

/** The heads are written as a row, since they may be users' text, and so may repeat or be `__proto__`. */
function csv(heads: readonly string[], rows: readonly (readonly Field[])[]): string {
  const lines = [heads, ...rows];
  const columns = heads.map((_, column) => lines.map((line) => inert(line[column])));
  const text = arqueroTable({ ...columns }).toCSV({ header: false });
  // Excel reads a file as UTF-8 only if it has a byte-order mark, and some other readers trip on one.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

/** An interval takes two columns. */
export function tableCsv({ heads, rows }: Table): string {
  const values = rows.map((row) => row.map((entry) => (typeof entry === "string" ? entry : entry.value)));
  const double = heads.map((_, column) => values.some((row) => Array.isArray(row[column])));
  return csv(
    heads.flatMap((head, column) => (double[column] ? [`${head}: low`, `${head}: high`] : head)),
    values.map((row) => row.flatMap((value, column) => (double[column] && value === "" ? ["", ""] : value))),
  );
}

function settingField({ settings }: Cell, path: string): Field {
  if (!Object.hasOwn(settings, path)) return undefined;
  return typeof settings[path] === "number" ? settings[path] : valueText(settings[path]);
}

function differenceFields({ difference }: Metric): Field[] {
  return [difference?.mean, difference?.low, difference?.high, difference?.verdict];
}

/** One row for each metric of each cell. */
export function resultsCsv({ cells, partial }: Results): string {
  const paths = [...new Set(cells.flatMap(({ settings }) => Object.keys(settings)))];
  const paired = cells.some(({ fleets }) => fleets);
  const compared = cells.some(({ variant }) => variant !== null);
  const heads = [
    ...["cell", "variant", ...paths],
    ...(paired ? ["fleet", "opponent"] : []),
    ...["trials", "metric", "mean", "low", "high", "median", "p5", "p95"],
    ...(compared ? ["difference", "difference-low", "difference-high", "verdict"] : []),
    ...(partial ? ["partial"] : []),
  ];
  const rows = cells.flatMap((cell, index) => {
    const about: Field[] = [index, cell.variant, ...paths.map((path) => settingField(cell, path))];
    if (paired) about.push(cell.fleets?.[0], cell.fleets?.[1]);
    return Object.entries(cell.metrics).map(([name, metric]) => {
      const row = [
        ...about,
        cell.trials,
        name,
        metric.mean,
        metric.low,
        metric.high,
        metric.median,
        metric.p5,
        metric.p95,
      ];
      if (compared) row.push(...differenceFields(metric));
      if (partial) row.push(true);
      return row;
    });
  });
  return csv(heads, rows);
}
