import { from } from "arquero";
import type { PositionFieldDef } from "vega-lite/types_unstable/channeldef.js";
import { capital } from "../../sim/words/phrases.ts";
import { type Colour, paint } from "../palette.ts";
import type { Entry, Panel, Series } from "../section.ts";
import type { Reading, Unit } from "../words/numbers.ts";

// Users' text goes only into data values and titles. Field names and expressions are always our own.

export type Layer = Extract<Panel["spec"], { layer: unknown }>["layer"][number];

export type Position = PositionFieldDef<string>;

export const INTERVAL = "95% interval";

/** Splits points by a field, in order of first appearance. */
export function grouped<Point extends object>(points: readonly Point[], field: keyof Point & string): Point[][] {
  if (points.length === 0) return [];
  const groups = from(points.map((point) => ({ key: point[field] })))
    .groupby("key")
    .partitions();
  return groups.map((rows) => Array.from(rows, (row) => points[row]));
}

/** The distinct series of some points. */
export function keyOf(points: readonly { readonly series: Series }[]): Series[] {
  return [...new Map(points.map(({ series }) => [series.label, series])).values()];
}

/** Colours each datum by its `colour` field. */
export function byColour(colours: readonly Colour[]): {
  field: string;
  type: "nominal";
  scale: { domain: Colour[]; range: { expr: string }[] };
  legend: null;
} {
  const domain = [...new Set(colours)];
  return { field: "colour", type: "nominal", scale: { domain, range: domain.map(paint) }, legend: null };
}

/** Labels for an axis of readings. Differences are signed, and those of rates are in points. */
export function axisLabels({ kind }: Unit, signed = false): { format: string } | { labelExpr: string } {
  if (!signed) return { format: kind === "rate" ? ".4~%" : ",.6~f" };
  return { labelExpr: `datum.value ? format(datum.value * ${kind === "rate" ? 100 : 1}, '+,.6~f') : '0'` };
}

/** A tooltip: what the mark is, then its value and interval. */
export function tip(names: readonly (string | undefined)[], reading: Reading, label = INTERVAL): string {
  const { text, interval, low, high } = reading;
  return `${names.filter(Boolean).join(", ")}\n${text}${high > low ? ` (${label} ${interval})` : ""}`;
}

export const TOOLTIP = { field: "tip", type: "nominal" } as const;

/** The columns that a reading takes in the table behind a chart. */
export function readingHeads(name: string, interval = INTERVAL): string[] {
  return [name, capital(interval)];
}

export function readingEntries(reading: Reading): Entry[] {
  return [reading, { text: reading.interval, value: [reading.low, reading.high] }];
}
