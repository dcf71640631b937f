import type { MeasureInfo, Swing } from "../../sim/results/format.ts";
import { readingEntries, readingHeads } from "../charts/parts.ts";
import { type Blade, tornado } from "../charts/tornado.ts";
import { type Figure, type Series, type Table, table } from "../section.ts";
import { numberIn } from "../sweep/grid.ts";
import { change, changeUnit, gap } from "../words/numbers.ts";
import { valueText } from "../words/phrases.ts";

export const NO_EFFECT = "no detectable effect";

/** A swing with its path in words. */
export type Named = Swing & { readonly label: string };

type Change = Swing["changes"][number];

const LOWER: Series = { label: "Set lower", colour: "low" };
const HIGHER: Series = { label: "Set higher", colour: "high" };
const OTHER: Series = { label: "Another choice", colour: "accent" };
const LUCK: Series = { label: "Too small to tell from luck", colour: "neutral" };

function isDetected({ difference }: Change): boolean {
  return difference.verdict !== "no detectable difference";
}

export function moves({ changes }: Swing): boolean {
  return changes.some(isDetected);
}

/** The changes that lower the metric most and raise it most, of those that do either. */
function farthest({ changes }: Swing): Change[] {
  const detected = changes.filter(isDetected).sort((a, b) => a.difference.mean - b.difference.mean);
  const [lowest, highest] = [detected[0], detected.at(-1)];
  return changes.filter(
    (one) => (one === lowest && one.difference.mean < 0) || (one === highest && one.difference.mean > 0),
  );
}

/** "Changing cog hull from 51 to 40 lowers it by 3 points, and to 60 raises it by 2 points". */
export function swingText(swing: Named, measure: MeasureInfo): string {
  const effects = farthest(swing).map(
    ({ value, difference }) =>
      `to ${valueText(value)} ${difference.mean > 0 ? "raises" : "lowers"} it by ${gap(difference, measure)}`,
  );
  const from = swing.was === undefined ? "" : ` from ${valueText(swing.was)}`;
  return `Changing ${swing.label}${from} ${effects.join(", and ")}`;
}

function seriesOf({ was }: Swing, one: Change): Series {
  if (!isDetected(one)) return LUCK;
  const move = numberIn(one.value) - numberIn(was);
  return move < 0 ? LOWER : move > 0 ? HIGHER : OTHER;
}

export function swingTable(swings: readonly Named[], measure: MeasureInfo): Table {
  const unit = changeUnit(measure);
  return table(
    ["Changed alone", "From", "To", ...readingHeads(unit ? `Change in ${unit}` : "Change"), "Verdict"],
    swings.flatMap(({ label, was, changes }) =>
      changes.map((one) => [
        label,
        was === undefined ? "" : valueText(was),
        valueText(one.value),
        ...readingEntries(change(one.difference, measure)),
        isDetected(one) ? one.difference.verdict : NO_EFFECT,
      ]),
    ),
  );
}

export function swingFigure(title: string, swings: readonly Named[], measure: MeasureInfo): Figure {
  const blades = swings.map((swing): Blade => {
    const values = swing.changes.map(({ value }) => valueText(value));
    const from = swing.was === undefined ? "" : `${valueText(swing.was)} → `;
    return {
      label: `${swing.label}: ${from}${values.join(" or ")}`,
      says:
        farthest(swing)
          .map(({ difference }) => change(difference, measure).text)
          .join(" / ") || "none detected",
      faint: !moves(swing),
      bars: swing.changes.map((one, at) => ({
        label: values[at],
        colour: seriesOf(swing, one).colour,
        reading: change(one.difference, measure),
      })),
    };
  });
  const unit = measure.kind === "rate" ? "percentage points" : changeUnit(measure);
  return {
    kind: "figure",
    title,
    note: `The change from the scenario as written${unit && `, in ${unit}`}, on the same dice. Thin lines are 95% intervals.`,
    key: [LOWER, HIGHER, OTHER, LUCK].filter(({ colour }) =>
      blades.some(({ bars }) => bars.some((bar) => bar.colour === colour)),
    ),
    panels: [tornado(blades)],
    table: swingTable(
      swings.map((swing) => ({ ...swing, label: swing.path })),
      measure,
    ),
  };
}
