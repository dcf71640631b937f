import { counted } from "../../sim/words/numbers.ts";
import { capital } from "../../sim/words/phrases.ts";
import type { CellView, Measured } from "../cells.ts";
import { type Slice, split } from "../charts/split.ts";
import { closeUp } from "../close-up.ts";
import type { Section, SectionMaker } from "../section.ts";
import { allOf, RATE, reading } from "../words/numbers.ts";
import { does } from "../words/phrases.ts";

function verdict(view: CellView, wins: readonly Measured[], draw: Measured | undefined): string[] {
  const [first, second] = wins.toSorted((a, b) => b.mean - a.mean);
  const rate = (metric?: Measured): string => (metric?.mean ? reading(metric, RATE).text : "none");
  const [leads, trails] = [first, second].map((win) => `${does(win.fleet ?? "", "win")} ${rate(win)}`);
  const { trials } = view.cell;
  if (first.mean === 0) return [`Nobody wins, in ${counted(trials, "fight")}.`];
  if (first.mean === 1) return [`${capital(does(first.fleet ?? "", "win"))} ${allOf(trials, "fight")}.`];
  if (draw && draw.mean > 0.5) return [`${rate(draw)} of fights are drawn.`, `${capital(leads)}, and ${trails}.`];
  const rest = draw?.mean ? `${trails}, and ${rate(draw)} are drawn.` : `${trails}, with no draws.`;
  const score = view.whole("score", first.fleet);
  if (score && score.low <= 0.5) return ["The fight is too close to call.", `${capital(leads)}, ${rest}`];
  return [`${capital(leads)} of fights.`, capital(rest)];
}

function describe(view: CellView): Section | undefined {
  const wins = view.fleets.flatMap((fleet) => view.whole("win", fleet) ?? []);
  if (wins.length < 2) return undefined;
  const draw = view.whole("draw");
  const [first, ...others] = wins.map(
    (win): Slice => ({
      label: capital(does(win.fleet ?? "", "win")),
      colour: view.colour(win.fleet),
      reading: reading(win, RATE),
    }),
  );
  const drawn: Slice[] = draw?.mean ? [{ label: "Drawn", colour: "neutral", reading: reading(draw, RATE) }] : [];
  return {
    id: "outcome",
    title: "Who wins",
    findings: verdict(view, wins, draw),
    blocks: [
      split({ title: `Outcomes of ${counted(view.cell.trials, "fight")}` }, "Share of fights", [
        first,
        ...drawn,
        ...others,
      ]),
    ],
  };
}

export const outcome: SectionMaker = closeUp(describe);
