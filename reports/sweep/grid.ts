import { from, op } from "arquero";
import type { Estimate, Results } from "../../sim/results/format.ts";
import { measured } from "../cells.ts";
import { grouped } from "../charts/parts.ts";
import { pathLabel, valueText } from "../words/phrases.ts";
import type { Curve } from "./curve.ts";

/** One swept path. */
export interface Axis {
  /** Its place among the sweep's paths. */
  readonly index: number;
  readonly path: string;
  readonly label: string;
  /** The label for a chart's axis. */
  readonly across: string;
  /** What follows each of its numbers. */
  readonly sign: "%" | "";
  /** Its values in words: in order of size if they are numbers, or else as listed. */
  readonly labels: readonly string[];
  readonly numbers?: readonly number[];
}

/** An estimate at one place in the sweep. `at` has an index into each axis's values. */
export type Spot = Estimate & { readonly at: readonly number[] };

const PERCENTAGE = /^-?\d+(\.\d+)?%$/;

export function axesOf({ sweep = [] }: Results): Axis[] {
  const paths = sweep.map(({ path }) => path);
  return sweep.map(({ path, values }, index) => {
    const sign = values.every((value) => typeof value === "string" && PERCENTAGE.test(value)) ? "%" : "";
    const numeric = sign !== "" || values.every((value) => typeof value === "number");
    const ordered = numeric ? values.toSorted((a, b) => numberIn(a) - numberIn(b)) : values;
    const label = pathLabel(path, paths);
    const across = sign ? `${label} (${sign})` : label;
    return {
      index,
      path,
      label,
      across,
      sign,
      labels: ordered.map(valueText),
      numbers: numeric ? ordered.map(numberIn) : undefined,
    };
  });
}

/** The number in a swept value, which may be written as a percentage. */
export function numberIn(value: unknown): number {
  return Number.parseFloat(String(value));
}

/** A metric wherever it has a value, in the base or in one variant. */
export function spotsOf(results: Results, axes: readonly Axis[], name: string, variant: string | null = null): Spot[] {
  const places = axes.map(({ labels }) => new Map(labels.map((label, index) => [label, index])));
  return results.cells.flatMap((cell) => {
    const metric = cell.variant === variant && measured(results, cell, name);
    if (!metric) return [];
    const at = axes.map(({ path }, index) => places[index].get(valueText(cell.settings[path])) ?? 0);
    return [{ mean: metric.mean, low: metric.low, high: metric.high, at }];
  });
}

function placeOn(axes: readonly Axis[], { at }: Spot): string {
  return axes.map(({ index }) => at[index]).join();
}

/**
 * Averages over every axis but those `kept`. The bounds are averaged too, which is safe however the cells' shared dice
 * tie them together.
 */
export function averaged(spots: readonly Spot[], kept: readonly Axis[]): Spot[] {
  const means = from(spots.map((spot, first) => ({ ...spot, first, place: placeOn(kept, spot) })))
    .groupby("place")
    .rollup({ mean: op.mean("mean"), low: op.mean("low"), high: op.mean("high"), first: op.min("first") })
    .objects() as (Estimate & { first: number })[];
  return means.map(({ mean, low, high, first }) => ({ mean, low, high, at: spots[first].at }));
}

/** The spots that share their place on each of the `fixed` axes. */
export function slices(spots: readonly Spot[], fixed: readonly Axis[]): Spot[][] {
  return grouped(
    spots.map((spot) => ({ ...spot, place: placeOn(fixed, spot) })),
    "place",
  );
}

export function curveOf(spots: readonly Spot[], { index, numbers }: Axis): Curve {
  return spots.map((spot) => ({ ...spot, x: numbers?.[spot.at[index]] ?? spot.at[index] })).sort((a, b) => a.x - b.x);
}

/** "cog hull = 60, weather = storm". */
export function placeText(axes: readonly Axis[], { at }: Spot): string {
  return axes.map(({ index, label, labels }) => `${label} = ${labels[at[index]]}`).join(", ");
}
