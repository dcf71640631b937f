import type { MeasureInfo, Sensitivity, SobolIndex } from "../../sim/results/format.ts";
import { listed } from "../../sim/words/phrases.ts";
import { metricLabel } from "../cells.ts";
import { readingEntries, readingHeads } from "../charts/parts.ts";
import { bars, type Row } from "../charts/rows.ts";
import { type Entry, type Figure, type Table, table } from "../section.ts";
import { gap, RATE, reading, share } from "../words/numbers.ts";
import { valueText } from "../words/phrases.ts";
import { NO_EFFECT } from "./swings.ts";

export type Shares = Sensitivity["indices"][number] & { readonly label: string };

/** Less than this share of the variance is not worth a sentence. */
const NOTABLE = 0.03;

export function sharesFindings(indices: readonly Shares[], spread: number, measure: MeasureInfo): string[] {
  if (indices.length === 0) return [];
  const all = indices.length === 2 ? "both" : `all ${indices.length}`;
  const moving = indices.filter(({ total }) => total.detected);
  if (moving.length === 0)
    return [`With ${all} varying at once, there is ${NO_EFFECT} of any one on ${metricLabel(measure)}.`];
  const alone = indices
    .filter(({ first }) => first.detected)
    .sort((a, b) => b.first.mean - a.first.mean)
    .slice(0, 3)
    .map(({ label, first }) => `${share(first.mean)} from ${label}`);
  const joint = moving.filter(({ joint }) => joint.detected && joint.mean >= NOTABLE).map(({ label }) => label);
  const variance = alone.length > 0 ? ` Of that variation, ${listed(alone)}.`.replace(" from ", " comes from ") : "";
  return [
    `With ${all} varying at once, it typically strays ${gap(spread, measure)} from its average.${variance}`,
    ...(joint.length > 0
      ? [`The effect of ${listed(joint, 3)} depends on how the others are set, so tune them together.`]
      : []),
  ];
}

export function sharesTable(indices: readonly Shares[]): Table {
  const entries = (index: SobolIndex): Entry[] => {
    const [found, interval] = readingEntries(reading(index, RATE));
    return [index.detected ? found : { text: NO_EFFECT, value: index.mean }, interval];
  };
  return table(
    ["Varied together", "Over", ...readingHeads("Alone"), ...readingHeads("In all")],
    indices.map(({ label, ends, first, total }) => [
      label,
      ends?.map(valueText).join(" to ") ?? "its choices",
      ...entries(first),
      ...entries(total),
    ]),
  );
}

export function sharesFigure(indices: readonly Shares[], measure: MeasureInfo): Figure {
  const rows = (panel: string, key: "first" | "total"): Row[] =>
    indices.map(({ label, [key]: index }) => ({
      panel,
      label,
      reading: reading(index, RATE),
      ...(index.detected ? { colour: "accent" } : { colour: "neutral", says: NO_EFFECT, faint: true }),
    }));
  const figure = bars({
    title: `Where the variation in ${metricLabel(measure)} comes from`,
    note: "Shares of the variance when all of these vary at once, with the luck of the dice taken out. A share that is larger in all than alone depends on the others.",
    heads: ["Path", "Share"],
    rows: [...rows("Alone (first-order Sobol index)", "first"), ...rows("In all (total Sobol index)", "total")],
  });
  return { ...figure, table: sharesTable(indices) };
}
