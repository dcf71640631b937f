import { capital } from "../../sim/words/phrases.ts";
import type { CellView, Measured } from "../cells.ts";
import { bars, type Row } from "../charts/rows.ts";
import { closeUp } from "../close-up.ts";
import type { Section, SectionMaker } from "../section.ts";
import { RATE, reading, share } from "../words/numbers.ts";
import { does, possessive } from "../words/phrases.ts";

const ENDINGS = new Map([
  ["sinking", "by sinking the enemy"],
  // The winner may be the one that was boarded.
  ["boarding", "in a boarding fight"],
  ["surrender", "by forcing a surrender"],
  ["rout", "by driving the enemy off"],
  ["escape", "by getting away"],
  ["both-out", "when both fleets are put out of action"],
  ["parted", "when the fleets part"],
  ["time", "when time runs out"],
]);

/** An outcome is worth explaining at the top from this share of fights. */
const NOTABLE = 0.1;

function ending({ part = "" }: Measured): string {
  return ENDINGS.get(part) ?? part;
}

/** "Most of raiders’ wins come by getting away (82%)". */
function mainWay(whole: Measured | undefined, [first, second]: readonly Measured[]): string[] {
  if (!whole || !first || whole.mean < NOTABLE) return [];
  const wins = whole.fleet === undefined ? "draws come" : `of ${possessive(whole.fleet)} wins come`;
  const part = first.mean / whole.mean;
  if (!second) return [`All ${wins} ${ending(first)}.`];
  if (part > 0.97) return [`Nearly all ${wins} ${ending(first)}.`];
  if (part > 0.5) return [`Most ${wins} ${ending(first)} (${share(part)}).`];
  return [
    `${share(part)} ${wins.replace(/^draws/, "of draws")} ${ending(first)}, and ${share(second.mean / whole.mean)} ${ending(second)}.`,
  ];
}

function describe(view: CellView): Section | undefined {
  const wins = view.fleets.flatMap((fleet) =>
    view.parts("win-by", fleet).map(
      (way): Row => ({
        label: `${capital(does(fleet, "win"))} ${ending(way)}`,
        colour: view.colour(fleet),
        reading: reading(way, RATE),
      }),
    ),
  );
  const draws = view
    .parts("draw")
    .map((way): Row => ({ label: `Drawn ${ending(way)}`, colour: "neutral", reading: reading(way, RATE) }));
  const rows = [...wins, ...draws];
  if (rows.length === 0) return undefined;
  const won = (fleet: string): number => view.whole("win", fleet)?.mean ?? 0;
  const byWins = view.fleets.toSorted((a, b) => won(b) - won(a));
  return {
    id: "decided",
    title: "How it is decided",
    findings: [
      ...byWins.flatMap((fleet) => mainWay(view.whole("win", fleet), view.parts("win-by", fleet))),
      ...mainWay(view.whole("draw"), view.parts("draw")),
    ],
    blocks: [
      bars({
        title: "How fights end",
        note: "As shares of all fights.",
        heads: ["Ending", "Share of fights"],
        rows,
      }),
    ],
  };
}

export const decided: SectionMaker = closeUp(describe);
