import type { Cell, Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { listed } from "../../sim/words/phrases.ts";
import {
  cellLabel,
  headline,
  type Measured,
  measured,
  measureOf,
  metricLabel,
  metricTitle,
  oneSided,
  sideMetrics,
  spareColour,
} from "../cells.ts";
import { lines } from "../charts/lines.ts";
import { grouped } from "../charts/parts.ts";
import { dots } from "../charts/rows.ts";
import { leadingCell } from "../close-up.ts";
import {
  type Comparison,
  differenceRow,
  differenceTable,
  effect,
  isDetected,
  ranked,
  rankedDifferences,
  within,
} from "../differences.ts";
import { type Figure, type Section, shortened, table } from "../section.ts";
import { axesOf, numberIn } from "../sweep/grid.ts";
import { change, changeUnit, gap, reading } from "../words/numbers.ts";
import { valueText } from "../words/phrases.ts";

type Played = Comparison & { readonly variant: string; readonly cell: Cell };

const MOST_TOLD = 4;
const MOST_LINES = 6;
const MOST_SIDE_ROWS = 8;

function compared(results: Results, pick: (cell: Cell) => Measured | undefined): Played[] {
  return results.cells.flatMap((cell) => {
    const { variant } = cell;
    const metric = variant === null ? undefined : pick(cell);
    if (variant === null || !metric?.difference) return [];
    const where = cellLabel({ ...cell, variant: null });
    return [{ variant, cell, metric, difference: metric.difference, label: where ? `${variant} (${where})` : variant }];
  });
}

function quoted({ variant }: Played): string {
  return `“${variant}”`;
}

function unmoving(still: readonly Played[]): string {
  return `${listed(still.map(quoted), MOST_TOLD)} ${still.length > 1 ? "make" : "makes"} no detectable difference`;
}

/** Where the headline stands still, the answer may lie in another metric. */
function movedInstead(results: Results): string[] {
  const moved = sideMetrics(results)
    .filter((name) => compared(results, (cell) => measured(results, cell, name)).some(isDetected))
    .map((name) => metricLabel(measureOf(results, name)));
  return moved.length > 0 ? [`There is a change in ${listed(moved)}.`] : [];
}

/** Findings where each variant was played once. */
function plainFindings(results: Results, played: readonly Played[], name: string): string[] {
  const cell = leadingCell(results);
  const base = cell && headline(results, cell);
  const was = base ? reading(base, base).text : "none";
  const now = ({ metric }: Played): string => reading(metric, metric).text;
  const moving = ranked(played.filter(isDetected));
  const still = played.filter((one) => !isDetected(one));
  const [first, ...others] = moving;
  if (!first) {
    const none = still.length === 2 ? "Neither variant" : `None of the ${still.length} variants`;
    const subject = still.length > 1 ? `${none} makes a detectable difference` : unmoving(still);
    return [
      `${subject} to ${name} of ${was} (${within(still)}).`,
      ...oneSided(base ? [base] : []),
      ...movedInstead(results),
    ];
  }
  const untold = others.length - (MOST_TOLD - 1);
  return [
    `The variant ${quoted(first)} ${effect(first, name)}, from ${was} to ${now(first)}.`,
    ...others.slice(0, MOST_TOLD - 1).map((one) => `${quoted(one)} ${effect(one, "it")}, to ${now(one)}.`),
    ...(untold > 0 ? [`${counted(untold, "more variant moves", "more variants move")} it less.`] : []),
    ...(still.length > 0 ? [`${unmoving(still)} (${within(still)}).`] : []),
  ];
}

/** Findings where each variant was played in every case of a sweep or a matrix. */
function findingsAcrossCases(played: readonly Played[], name: string): string[] {
  const byVariant = grouped(ranked(played), "variant");
  const noun = played[0].cell.fleets ? "pairing" : "case";
  const told = byVariant.filter(([most]) => isDetected(most)).slice(0, MOST_TOLD);
  const still = byVariant.filter(([most]) => !isDetected(most));
  const sentences = told.map((cases) => {
    const moving = cases.filter(isDetected);
    const [most] = moving;
    const oneWay =
      !most.cell.fleets && moving.every(({ difference }) => difference.verdict === most.difference.verdict);
    const verb = oneWay ? (most.difference.mean > 0 ? "raises" : "lowers") : "moves";
    const size = `by up to ${gap(most.difference, most.metric)} (${cellLabel({ ...most.cell, variant: null })})`;
    return `${quoted(most)} ${verb} ${name} in ${moving.length} of ${counted(cases.length, noun)}, ${size}.`;
  });
  if (still.length === 0) return sentences;
  return [...sentences, `${unmoving(still.map(([first]) => first))} in any ${noun} (${within(still.flat())}).`];
}

function alongSweep(results: Results, byVariant: readonly Played[][], name: string): Figure[] {
  const [axis, other] = axesOf(results);
  if (results.matrices || other || !axis?.numbers || axis.numbers.length < 3) return [];
  if (byVariant.length === 0 || byVariant.length > MOST_LINES) return [];
  const order = results.variants?.map(({ name }) => name) ?? [];
  const drawn = byVariant.map((played) => ({
    series: { label: played[0].variant, colour: spareColour(results, order.indexOf(played[0].variant)) },
    points: played.map(({ cell, metric, difference }) => ({
      x: numberIn(cell.settings[axis.path]),
      reading: change(difference, metric),
    })),
  }));
  const unit = byVariant[0][0].metric.kind === "rate" ? ", in percentage points" : "";
  const caption = {
    title: `What ${byVariant.length > 1 ? "each variant" : quoted(byVariant[0][0])} does to ${name}`,
    note: `The change from the base${unit}, on the same dice.`,
  };
  const figure = lines(caption, [{ across: axis.across, lines: drawn, origin: 0, signed: true }]);
  return [{ ...figure, table: differenceTable("Variant", byVariant.flat()) }];
}

function sideEffects(results: Results, order: readonly string[]): Figure[] {
  const rows = sideMetrics(results).flatMap((name) => {
    const played = compared(results, (cell) => measured(results, cell, name)).filter(({ variant }) =>
      order.includes(variant),
    );
    const measure = measureOf(results, name);
    const panel = metricTitle(measure, changeUnit(measure));
    const inOrder = played.toSorted((a, b) => order.indexOf(a.variant) - order.indexOf(b.variant));
    return inOrder.filter(isDetected).map((one) => ({ ...differenceRow(results, one), panel }));
  });
  const caption = {
    title: "What else changes",
    note: "Each detectable change from the base. Lines are 95% intervals.",
  };
  return rows.length > 0
    ? [dots({ ...caption, heads: ["Metric and variant", "Change"], rows, origin: 0, signed: true, ownScales: true })]
    : [];
}

/** "rules.ships.cog.hull: 70 (was 51)". A map of house rules is told figure by figure. */
function changesText(results: Results, path: string, value: unknown): string[] {
  const { figures, rulings } = results.background;
  const before = [...figures, ...rulings.map(({ name, choice }) => ({ path: `rulings.${name}`, value: choice }))];
  if (typeof value === "object" && value !== null && before.some((it) => it.path.startsWith(`${path}.`)))
    return Object.entries(value).flatMap(([key, part]) => changesText(results, `${path}.${key}`, part));
  const was = before.find((it) => it.path === path && typeof it.value !== "object");
  return [`${path}: ${valueText(value)}${was ? ` (was ${valueText(was.value)})` : ""}`];
}

export function variants(results: Results): Section | undefined {
  if (!results.variants || results.audit) return undefined;
  const played = compared(results, (cell) => headline(results, cell));
  const name = results.matrices ? "the score" : metricLabel(measureOf(results, results.metric));
  const unmatched = results.variants
    .filter((variant) => !played.some((one) => one.variant === variant.name))
    .map((variant) => `“${variant.name}” can’t be compared with the base on ${name}, which one of them lacks.`);
  const changes = table(
    ["Variant", "What it changes"],
    results.variants.map(({ name, settings }) => [
      name,
      Object.entries(settings)
        .flatMap(([path, value]) => changesText(results, path, value))
        .join("; ") || "nothing",
    ]),
  );
  const section = { id: "variants", title: "What the variants change", context: [changes] };
  if (played.length === 0) return { ...section, findings: unmatched, blocks: [changes] };
  const once = !results.sweep && !results.matrices;
  const byVariant = grouped(played, "variant").filter((cases) => cases.some(isDetected));
  const leading = grouped(ranked(played), "variant").slice(0, MOST_SIDE_ROWS);
  const [chart = rankedDifferences(results, `What each variant does to ${name}`, "Variant", played)] = alongSweep(
    results,
    byVariant,
    name,
  );
  return {
    ...section,
    findings: [...(once ? plainFindings(results, played, name) : findingsAcrossCases(played, name)), ...unmatched],
    brief: once ? shortened(differenceTable("Variant", ranked(played))) : [],
    blocks: [
      chart,
      changes,
      ...(once
        ? sideEffects(
            results,
            leading.map(([{ variant }]) => variant),
          )
        : []),
    ],
  };
}
