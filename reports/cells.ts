import type { Cell, Estimate, MeasureInfo, Metric, Results } from "../sim/results/format.ts";
import { capital } from "../sim/words/phrases.ts";
import { type Colour, hue } from "./palette.ts";
import { AMOUNT } from "./words/numbers.ts";
import { possessive, settingsText } from "./words/phrases.ts";

/** A metric that has a value in some cell, with what it means. */
export type Measured = Omit<Metric, keyof Estimate> & Estimate & MeasureInfo & { readonly name: string };

export function measureOf({ measures }: Results, name: string): MeasureInfo {
  return Object.hasOwn(measures, name) ? measures[name] : { ...AMOUNT, family: name, label: name };
}

export function measured(results: Results, cell: Cell, name: string): Measured | undefined {
  if (!Object.hasOwn(cell.metrics, name)) return undefined;
  const metric = cell.metrics[name];
  const { mean, low, high } = metric;
  // A mean of a single case has no interval, and would pass for exact.
  if (mean === null || low === null || high === null) return undefined;
  return { ...measureOf(results, name), ...metric, name, mean, low, high };
}

/** The metric that a study is about. A matrix's pair that lacks it has the score of its first fleet. */
export function headline(results: Results, cell: Cell): Measured | undefined {
  const ofPair = (fleet?: string): Measured | undefined => new CellView(results, cell).whole("score", fleet);
  return measured(results, cell, results.metric) ?? (cell.fleets && ofPair(cell.fleets[0]));
}

const BESIDE_HEADLINE = ["draw", "rounds", "arrived", "days", "deaths", "profit"];

/** The few metrics worth showing beside the headline in a study. */
export function sideMetrics({ measures, metric }: Results): string[] {
  const wholes = Object.keys(measures).filter((name) => name !== metric && measures[name].part === undefined);
  return BESIDE_HEADLINE.flatMap((family) => wholes.filter((name) => measures[name].family === family));
}

/** One cell's metrics, looked up by what they mean. */
export class CellView {
  readonly results: Results;
  readonly cell: Cell;
  readonly metrics: readonly Measured[];
  /** The fleets that it measures. */
  readonly fleets: readonly string[];

  constructor(results: Results, cell: Cell) {
    this.results = results;
    this.cell = cell;
    this.metrics = Object.keys(cell.metrics).flatMap((name) => measured(results, cell, name) ?? []);
    const measuredFleets = new Set(this.metrics.flatMap(({ fleet }) => fleet ?? []));
    const inOrder = new Set([...(cell.fleets ?? fleetNames(results)), ...measuredFleets]);
    this.fleets = [...inOrder].filter((fleet) => measuredFleets.has(fleet));
  }

  whole(family: string, fleet?: string): Measured | undefined {
    return this.metrics.find((it) => it.family === family && it.fleet === fleet && it.part === undefined);
  }

  /** The parts that ever happened, the largest first. Without a fleet, everyone's. */
  parts(family: string, fleet?: string): Measured[] {
    return this.metrics
      .filter((it) => it.family === family && it.part !== undefined && it.mean > 0)
      .filter((it) => fleet === undefined || it.fleet === fleet)
      .sort((a, b) => b.mean - a.mean);
  }

  colour(fleet: string | undefined): Colour {
    return fleetColour(this.results, fleet, this.fleets);
  }
}

export function fleetNames({ background }: Results): string[] {
  return background.fleets.map(({ name }) => name);
}

/** A fleet's colour goes by its place in the scenario or, for one made to order, `among` those shown with it. */
export function fleetColour(results: Results, fleet: string | undefined, among: readonly string[] = []): Colour {
  if (fleet === undefined) return "accent";
  const names = fleetNames(results);
  const place = (among.every((name) => names.includes(name)) ? names : among).indexOf(fleet);
  return place < 0 ? "accent" : hue(place);
}

/** A colour that no fleet has, for the lines of a sweep or of variants. */
export function spareColour(results: Results, index: number): Colour {
  return hue(Math.min(results.background.fleets.length, 2) + index);
}

/** Whether 50% means an even fight. */
export function isContest({ family, part }: MeasureInfo): boolean {
  return part === undefined && (family === "score" || family === "win");
}

/** A contest is as good as settled this near to 0% or 100%. */
const SETTLED = 0.01;

/** Why a study found nothing, if it is that one side always wins. */
export function oneSided(values: readonly (Estimate & MeasureInfo)[]): string[] {
  const settled = values.every((value) => isContest(value) && Math.min(value.mean, 1 - value.mean) < SETTLED);
  return values.length > 0 && settled
    ? ["The fight is so one-sided that a change has little room to show. Try fleets that are more evenly matched."]
    : [];
}

/** In a contest of two fleets: the one that gains when a metric falls, and the one that gains when it rises. */
export function gainers(results: Results, measure: MeasureInfo): string[] {
  const rivals = fleetNames(results).filter((name) => name !== measure.fleet);
  return !results.matrices && isContest(measure) && measure.fleet && rivals.length === 1
    ? [rivals[0], measure.fleet]
    : [];
}

const METRIC_NOUNS = new Map([
  ["win", "win rate"],
  ["draw", "share of draws"],
  ["score", "score"],
  ["arrived", "arrival rate"],
  ["all-arrived", "chance that every ship arrives"],
  ["sunk", "share of ships sunk"],
  ["captured", "share of ships captured"],
  ["escaped", "share of ships that get away"],
  ["rounds", "fight length"],
  ["minutes", "game time"],
  ["days", "passage time"],
  ["deaths", "death toll"],
  ["hull-lost", "hull damage"],
  ["crippling-lost", "crippling damage"],
]);

/** A name that can be the subject of a sentence: "raiders’ score", "fight length". */
export function metricLabel({ family, fleet, part, label }: MeasureInfo): string {
  const noun = (part === undefined && METRIC_NOUNS.get(family)) || label;
  return fleet === undefined ? noun : `${possessive(fleet)} ${noun}`;
}

/** A heading, with the unit if there is one: "Fight length, in rounds". */
export function metricTitle(measure: MeasureInfo, unit = measure.unit): string {
  return `${capital(metricLabel(measure))}${unit && unit !== "people" ? `, in ${unit}` : ""}`;
}

/** What sets a cell apart from the others. Empty for the base of a study without a sweep. */
export function cellLabel({ fleets, settings, variant }: Pick<Cell, "fleets" | "settings" | "variant">): string {
  return [fleets?.join(" against "), variant, settingsText(settings)].filter(Boolean).join(", ");
}

export function trialNoun({ kind }: Results): string {
  return kind === "voyage" ? "voyage" : "fight";
}

export function totalTrials({ cells }: Results): number {
  return cells.reduce((sum, { trials }) => sum + trials, 0);
}
