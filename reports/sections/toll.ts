import { capital, listed } from "../../sim/words/phrases.ts";
import { type CellView, type Measured, trialNoun } from "../cells.ts";
import { histograms } from "../charts/histogram.ts";
import { bars, type Row } from "../charts/rows.ts";
import { closeUp } from "../close-up.ts";
import { type Figure, type Section, type SectionMaker, text } from "../section.ts";
import { reading, roughly, withUnit } from "../words/numbers.ts";
import { does } from "../words/phrases.ts";

function row(view: CellView, metric: Measured, label: string): Row {
  return {
    panel: metric.fleet,
    label: capital(label),
    colour: view.colour(metric.fleet),
    reading: reading(metric, metric),
  };
}

function fates(view: CellView): Figure[] {
  const rows = view.fleets.flatMap((fleet) =>
    ["sunk", "captured", "escaped"].flatMap((fate) => {
      const metric = view.whole(fate, fleet);
      return metric && view.fleets.some((any) => view.whole(fate, any)?.mean) ? [row(view, metric, fate)] : [];
    }),
  );
  if (rows.length === 0 || view.results.kind === "voyage") return [];
  return [
    bars({ title: "What becomes of the ships", note: "Shares of each fleet’s ships.", heads: ["Fate", "Share"], rows }),
  ];
}

function byCause(view: CellView, family: string, title: string): Figure[] {
  const rows = view.fleets.flatMap((fleet) =>
    view.parts(family, fleet).map((part) => row(view, part, part.part ?? "")),
  );
  const note = `What each fleet suffers in an average ${trialNoun(view.results)}.`;
  return rows.length > 0 ? [bars({ title, note, heads: ["Cause", "Mean"], rows })] : [];
}

/** "raiders lose 4.2 people (mostly to melee)". */
function dead(view: CellView, deaths: Measured, index: number): string {
  const [main, other] = view.parts("deaths", deaths.fleet);
  const subject = does(deaths.fleet ?? "", "lose");
  if (deaths.mean === 0) return `${subject} nobody`;
  const cause =
    main && main.mean > deaths.mean / 2
      ? ` (${other ? "mostly" : "all"} to ${main.part === "sea" ? "the sea" : main.part})`
      : "";
  return `${subject} ${withUnit(roughly(deaths), index === 0 ? deaths.unit : "")}${cause}`;
}

function expense(view: CellView): string[] {
  const bills = view.fleets.flatMap((fleet) => {
    const [lost, cost] = [view.whole("cost-lost", fleet), view.whole("cost", fleet)];
    const of = cost ? ` (of ${roughly(cost)})` : "";
    return lost?.mean ? [`${does(fleet, "lose")} ships worth ${roughly(lost)} gp${of}`] : [];
  });
  return bills.length > 0 ? [`In an average ${trialNoun(view.results)}, ${listed(bills)}.`] : [];
}

function describe(view: CellView): Section {
  const noun = trialNoun(view.results);
  const wholes = (family: string): Measured[] => view.fleets.flatMap((fleet) => view.whole(family, fleet) ?? []);
  const deaths = wholes("deaths").toSorted((a, b) => b.mean - a.mean);
  const spreads = [...wholes("deaths"), ...wholes("hull-lost")].map((metric) => ({
    title: `${metric.fleet}: ${metric.label}`,
    colour: view.colour(metric.fleet),
    metric,
  }));
  const lives = listed(deaths.map((metric, index) => dead(view, metric, index)));
  return {
    id: "toll",
    title: "What it costs",
    findings: deaths[0]?.mean > 0 ? [`In an average ${noun}, ${lives}.`] : [],
    blocks: [
      ...text(...expense(view)),
      ...fates(view),
      ...byCause(view, "deaths", "Deaths, by cause"),
      ...byCause(view, "damage", "Hull points lost, by cause"),
      ...histograms({ title: "How losses vary", note: `Shares of all ${noun}s.` }, spreads),
    ],
  };
}

export const toll: SectionMaker = closeUp(describe);
