import type { Survey } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital } from "../../sim/words/phrases.ts";
import { type CellView, type Measured, trialNoun } from "../cells.ts";
import { histograms } from "../charts/histogram.ts";
import { type LinePanel, lines } from "../charts/lines.ts";
import { grouped } from "../charts/parts.ts";
import { closeUp } from "../close-up.ts";
import type { Figure, Section, SectionMaker } from "../section.ts";
import { AMOUNT, RATE, type Reading, reading, roughly, withUnit } from "../words/numbers.ts";

type Course = Survey["course"];

const TITLES: Record<Course["series"][number]["name"], string> = {
  going: "Still under way",
  range: "Range in yards, in fights still under way",
  hull: "Hull points left",
  people: "People left",
  afloat: "Ships still afloat",
  arrived: "Ships arrived",
  miles: "Miles made good",
};

const TIME_LIMIT = "rules.engagement.time-limit";

/** The lines stop when so few trials are left that they would show only noise. */
const FEW_LEFT = { round: 0.05, day: 0.01 };

function rough(mean: number, isShare: boolean): Reading {
  const unit = isShare ? RATE : AMOUNT;
  return { ...reading({ mean, low: mean, high: mean }, unit), text: roughly(mean, unit) };
}

function overTime(view: CellView, { course, trials }: Survey): Figure[] {
  const { clock, series, step } = course;
  const over = series.find(({ name }) => name === "going")?.means.findIndex((going) => going < FEW_LEFT[clock]) ?? -1;
  const steps = over < 0 ? undefined : over + 1;
  const panels = grouped(series, "name").flatMap((group): LinePanel[] => {
    const { name } = group[0];
    // In a fight, hull points tell this story already.
    if (name === "afloat" && clock === "round") return [];
    const shown = group.map(({ fleet, means }) => ({
      fleet,
      means: means.slice(0, name === "range" && over > 0 ? over : steps),
    }));
    if (shown.every(({ means }) => means.every((mean) => mean === means[0]))) return [];
    const isShare = name !== "range" && name !== "miles";
    const drawn = shown.map(({ fleet, means }) => ({
      series: { label: fleet ?? "", colour: view.colour(fleet) },
      points: means.map((mean, index) => ({ x: index * step, reading: rough(mean, isShare) })),
    }));
    const reach = name === "afloat" ? [1] : isShare ? [0, 1] : [0];
    return [{ title: TITLES[name], across: clock, lines: drawn, reach }];
  });
  if (panels.length === 0) return [];
  const note = `Averages over the first ${counted(trials, trialNoun(view.results))}. One that has ended counts as it stood at its end.`;
  return [lines({ title: `${capital(clock)} by ${clock}`, note }, panels)];
}

/** "12 rounds; nine in ten take from 5 to 31 rounds". */
function usualLength({ median, mean, p5, p95, unit }: Measured, aside = ""): string {
  const length = withUnit(roughly(median ?? mean), unit) + aside;
  if (p5 === undefined || p95 === undefined || roughly(p5) === roughly(p95)) return length;
  return `${length}; nine in ten take from ${roughly(p5)} to ${roughly(p95)} ${unit}`;
}

/** A fight that is cut off is judged as it stands, which a share of wins does not show. */
function cutOff({ results, cell }: CellView, minutes: Measured | undefined): string[] {
  const limit = results.background.figures.find(({ path }) => path === TIME_LIMIT)?.value;
  // A study may have given this cell a limit of its own.
  const isStudied = JSON.stringify(cell.settings).includes("time-limit");
  if (typeof limit !== "number" || isStudied || !minutes?.p95 || minutes.p95 < limit) return [];
  const many = (minutes.median ?? 0) >= limit ? "Most fights run" : "At least one fight in twenty runs";
  return [`${many} to the time limit of ${counted(limit, "minute")}, to be judged as things then stand.`];
}

function describe(view: CellView): Section {
  const [rounds, minutes] = [view.whole("rounds"), view.whole("minutes")];
  const days = view.whole("days", view.fleets[0]);
  const clock = minutes?.median === undefined ? "" : ` (${withUnit(roughly(minutes.median), minutes.unit)})`;
  const lengths = [
    ...(rounds ? [{ title: "In rounds", colour: view.colour(undefined), metric: rounds }] : []),
    ...(minutes ? [{ title: "In minutes of game time", colour: view.colour(undefined), metric: minutes }] : []),
    ...(days ? [{ title: "Days to arrive", colour: view.colour(days.fleet), metric: days }] : []),
  ];
  const noun = trialNoun(view.results);
  return {
    id: "course",
    title: "How it unfolds",
    findings: [
      ...(rounds ? [`A typical fight lasts ${usualLength(rounds, clock)}.`] : []),
      ...cutOff(view, minutes),
      ...(days ? [`A typical passage takes ${usualLength(days)}.`] : []),
    ],
    blocks: [
      ...histograms(
        {
          title: `How long a ${noun} lasts`,
          note: days ? "Shares of the voyages that arrive." : "Shares of all fights.",
        },
        lengths,
      ),
      ...(view.cell.survey ? overTime(view, view.cell.survey) : []),
    ],
  };
}

export const course: SectionMaker = closeUp(describe);
