import type { Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital, listed } from "../../sim/words/phrases.ts";
import { type CellView, type Measured, measured } from "../cells.ts";
import { bars, type Row } from "../charts/rows.ts";
import { type Slice, split } from "../charts/split.ts";
import { closeUp } from "../close-up.ts";
import type { Figure, Section } from "../section.ts";
import { allOf, RATE, reading, roughly, share } from "../words/numbers.ts";
import { does, possessive } from "../words/phrases.ts";

function verdict(view: CellView, fleet: string, arrived: Measured): string[] {
  const all = view.whole("all-arrived", fleet);
  const rate = reading(arrived, RATE).text;
  const { trials } = view.cell;
  if (arrived.mean === 0) return [`${capital(does(fleet, "never arrive"))}, in ${counted(trials, "voyage")}.`];
  if (arrived.mean === 1) return [`${capital(does(fleet, "arrive"))} in ${allOf(trials, "voyage")}.`];
  if (!all || all.mean === arrived.mean) return [`${capital(does(fleet, "arrive"))} in ${rate} of voyages.`];
  return [
    `${rate} of ${possessive(fleet)} ships arrive.`,
    `The whole fleet arrives in ${reading(all, RATE).text} of voyages.`,
  ];
}

/** "lost to the weather", "out of stores". */
function plight({ label }: Measured): string {
  return label.replace(/^ships /, "");
}

function mainCauses([first, second]: readonly Measured[], arrived: Measured): string[] {
  if (!first) return [];
  if (!second) return [`Every ship that fails to arrive is ${plight(first)}.`];
  const [most, next] = [first, second].map((cause) => `${share(cause.mean / (1 - arrived.mean))} are ${plight(cause)}`);
  return [`Of the ships that fail to arrive, ${most}, and ${next}.`];
}

function hunger(view: CellView, fleet: string): string[] {
  const short = view.whole("out-of-stores", fleet);
  return short?.mean ? [`The stores run out in ${reading(short, RATE).text} of voyages.`] : [];
}

const LOSSES = { sunk: "muted", captured: "low", abandoned: "neutral" } as const;

function fates(view: CellView, fleet: string, arrived: Measured): Figure {
  const losses = Object.entries(LOSSES).flatMap(([family, colour]): Slice[] => {
    const metric = view.whole(family, fleet);
    return metric?.mean ? [{ label: capital(family), colour, reading: reading(metric, RATE) }] : [];
  });
  const slices = [{ label: "Arrived", colour: view.colour(fleet), reading: reading(arrived, RATE) }, ...losses];
  return split({ title: `The fate of ships in ${counted(view.cell.trials, "voyage")}` }, "Share of ships", slices);
}

function describe(view: CellView): Section | undefined {
  const arrived = view.metrics.find(({ family }) => family === "arrived");
  const fleet = arrived?.fleet;
  if (!arrived || fleet === undefined) return undefined;
  const causes = view.parts("lost-to", fleet);
  const rows = causes.map(
    (cause): Row => ({ label: capital(plight(cause)), colour: "muted", reading: reading(cause, RATE) }),
  );
  const why = {
    title: "Why ships fail to arrive",
    note: "As shares of all ships that set out.",
    heads: ["Cause", "Share of ships"],
    rows,
  } as const;
  return {
    id: "passage",
    title: "Who arrives",
    findings: [...verdict(view, fleet, arrived), ...mainCauses(causes, arrived), ...hunger(view, fleet)],
    blocks: [fates(view, fleet, arrived), ...(rows.length > 0 ? [bars(why)] : [])],
  };
}

/** Hostile encounters that were counted but not played make the arrival rate too kind. */
function unplayed(results: Results): string[] {
  const { measures, cells } = results;
  const names = Object.keys(measures).filter((name) => measures[name].hostile || measures[name].family === "fights");
  const meetings = cells.map((cell) => {
    const metrics = names.flatMap((name) => measured(results, cell, name) ?? []);
    // A fight's `chance` and `times` leave some of its meetings unplayed.
    return metrics.flatMap((met) => {
      const fights = metrics.find(({ family, part }) => family === "fights" && part === met.part);
      const mean = met.mean - (fights?.mean ?? (met.played ? met.mean : 0));
      return met.hostile && mean > 0 ? { part: met.part, mean } : [];
    });
  });
  const totals = meetings.map((met) => met.reduce((total, { mean }) => total + mean, 0));
  const most = totals.reduce((a, b) => Math.max(a, b), 0);
  if (most === 0) return [];
  const kinds = meetings[totals.indexOf(most)].sort((a, b) => b.mean - a.mean).map(({ part }) => part ?? "");
  const often = `${cells.length > 1 ? "up to " : ""}${roughly(most)} a voyage`;
  return [
    `The arrival rate leaves out hostile encounters that were counted but not played: ${often} (${listed(kinds, 4)}).`,
  ];
}

export function passage(results: Results): Section | undefined {
  const section = closeUp(describe)(results);
  if (!section) return undefined;
  const [answer, rest] = [section.findings.slice(0, 1), section.findings.slice(1)];
  return { ...section, findings: [...answer, ...unplayed(results), ...rest] };
}
