import { capital } from "../../sim/words/phrases.ts";
import type { CellView, Measured } from "../cells.ts";
import { keyOf } from "../charts/parts.ts";
import { bars, type Row } from "../charts/rows.ts";
import { closeUp } from "../close-up.ts";
import { type Figure, type Section, type SectionMaker, type Series, text } from "../section.ts";
import { quantity, reading, roughly, share } from "../words/numbers.ts";
import { does } from "../words/phrases.ts";

function standing({ hostile, played }: Measured): Series {
  if (played) return { label: "Played", colour: "accent" };
  return hostile ? { label: "Hostile, but only counted", colour: "low" } : { label: "Harmless", colour: "neutral" };
}

function encounters(view: CellView): Figure[] {
  const met = view.parts("met").map((metric) => ({ metric, series: standing(metric) }));
  const rows = met.map(
    ({ metric, series }): Row => ({
      label: `${capital(metric.part ?? "")}${metric.hostile && !metric.played ? " (not played)" : ""}`,
      colour: series.colour,
      reading: reading(metric, metric),
    }),
  );
  const caption = { title: "Encounters", note: "Meetings in an average voyage.", key: keyOf(met) };
  return rows.length > 0 ? [bars({ ...caption, heads: ["Encounter", "Meetings"], rows })] : [];
}

function weather(view: CellView): Figure[] {
  // The rulebook's order runs from calm to storm.
  const rows = view.metrics
    .filter(({ family, mean }) => family === "weather" && mean > 0)
    .map((metric): Row => ({ label: capital(metric.part ?? ""), colour: "accent", reading: reading(metric, metric) }));
  return rows.length > 1
    ? [bars({ title: "Weather", note: "Days in an average voyage.", heads: ["Weather", "Days"], rows })]
    : [];
}

/** Below this many a voyage, fights are easier to picture as one in so many. */
const RARE = 0.2;

function howOften(fights: Measured): string {
  return fights.mean < RARE
    ? `Fights come about once in ${roughly(Math.round(1 / fights.mean))} voyages`
    : `An average voyage has ${quantity(fights, fights)}`;
}

function mishaps(view: CellView): string[] {
  const [fleet] = view.fleets;
  const [astray, fights, won] = ["astray", "fights", "fights-won"].map((family) => view.whole(family, fleet));
  const wins = fights?.mean && won ? `${does(fleet, "win")} ${share(won.mean / fights.mean)} of them` : "";
  return [
    ...(astray?.mean ? [`${reading(astray, astray).text} of voyages go astray at some point.`] : []),
    ...(fights && wins ? [`${howOften(fights)}, and ${wins}.`] : []),
  ];
}

function describe(view: CellView): Section {
  return {
    id: "met",
    title: "What it meets",
    findings: [],
    blocks: [...text(...mishaps(view)), ...weather(view), ...encounters(view)],
  };
}

export const met: SectionMaker = closeUp(describe);
