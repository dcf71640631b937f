import type { Results } from "../../sim/results/format.ts";
import { type CellView, type Measured, measured } from "../cells.ts";
import { bars, type Row } from "../charts/rows.ts";
import { type Slice, split } from "../charts/split.ts";
import { closeUp } from "../close-up.ts";
import type { Figure, Section } from "../section.ts";
import { allOf, counted, RATE, reading, roughly, share } from "../words/numbers.ts";
import { capital, does, listed, possessive } from "../words/phrases.ts";

function verdict(view: CellView, fleet: string, arrived: Measured): string[] {
  const all = view.whole("all-arrived", fleet);
  const rate = reading(arrived, RATE).text;
  const voyages = allOf(view.cell.trials, "voyage");
  if (arrived.mean === 0) return [`${capital(does(fleet, "fail"))} to arrive in ${voyages}.`];
  if (arrived.mean === 1) return [`${capital(does(fleet, "arrive"))} in ${voyages}.`];
  if (!all || all.mean === arrived.mean) return [`${capital(does(fleet, "arrive"))} in ${rate} of voyages.`];
  return [`${rate} of ${possessive(fleet)} ships arrive.`, `They all arrive in ${reading(all, RATE).text} of voyages.`];
}

function mainCauses([first, second]: readonly Measured[], arrived: Measured): string[] {
  if (!first) return [];
  if (!second) return [`Every ship that fails to arrive has one cause: ${first.part}.`];
  const [most, next] = [first, second].map(({ mean, part }) => `${part} (${share(mean / (1 - arrived.mean))})`);
  return [`The chief cause of failing to arrive is ${most}, then ${next}.`];
}

function fates(view: CellView, fleet: string, arrived: Measured): Figure {
  const slices: Slice[] = [{ label: "Arrived", colour: view.colour(fleet), reading: reading(arrived, RATE) }];
  for (const [family, colour] of [
    ["sunk", "ink"],
    ["captured", "low"],
  ] as const) {
    const metric = view.whole(family, fleet);
    if (metric?.mean) slices.push({ label: capital(family), colour, reading: reading(metric, RATE) });
  }
  const rest = slices.reduce((left, slice) => left - slice.reading.mean, 1);
  if (rest > 1e-9) {
    const left = { ...reading({ mean: rest, low: rest, high: rest }, RATE), text: share(rest) };
    slices.push({ label: "Never made port", colour: "neutral", reading: left });
  }
  return split({ title: `The fate of ships in ${counted(view.cell.trials, "voyage")}` }, "Share of ships", slices);
}

function describe(view: CellView): Section | undefined {
  const arrived = view.metrics.find(({ family }) => family === "arrived");
  const fleet = arrived?.fleet;
  if (!arrived || fleet === undefined) return undefined;
  const causes = view.parts("lost-to", fleet);
  const rows = causes.map(
    (cause): Row => ({ label: capital(cause.part ?? ""), colour: view.colour(fleet), reading: reading(cause, RATE) }),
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
    findings: [...verdict(view, fleet, arrived), ...mainCauses(causes, arrived)],
    blocks: [fates(view, fleet, arrived), ...(rows.length > 0 ? [bars(why)] : [])],
  };
}

/** Hostile encounters that were counted but not played make the arrival rate too kind. */
function unplayed(results: Results): string[] {
  const { measures, cells } = results;
  const names = Object.keys(measures).filter((name) => measures[name].hostile && !measures[name].played);
  const meetings = cells.map((cell) =>
    names.flatMap((name) => measured(results, cell, name) ?? []).filter(({ mean }) => mean > 0),
  );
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
