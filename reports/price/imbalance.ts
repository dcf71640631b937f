import type { Estimate, Matrix, Pricing, Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { CellView } from "../cells.ts";
import { readingEntries, readingHeads } from "../charts/parts.ts";
import { bars, type Row } from "../charts/rows.ts";
import { type Block, type Figure, table, text } from "../section.ts";
import { AMOUNT, exact, gap, RATE, reading, share } from "../words/numbers.ts";

/** A pairing this far from an even score is worth naming. */
const LOPSIDED = 0.1;
/** With more draws than this, even scores say little of how the fights go. */
const MANY_DRAWS = 1 / 3;

/** The first fleet's score against the second. */
type Pairing = NonNullable<Pricing["pitched"]>[number];

function winnerFirst(pairing: Pairing): Pairing {
  const { fleets, score } = pairing;
  const reversed = { mean: 1 - score.mean, low: 1 - score.high, high: 1 - score.low };
  return score.mean >= 0.5 ? pairing : { fleets: fleets.toReversed(), score: reversed };
}

function ranked(pairings: readonly Pairing[]): Pairing[] {
  return pairings.map(winnerFirst).sort((a, b) => b.score.mean - a.score.mean);
}

function pairingsOf({ entries, scores }: Matrix): Pairing[] {
  return scores.flatMap((row, first) =>
    row.flatMap((score, second) =>
      score && first < second ? [{ fleets: [entries[first].name, entries[second].name], score }] : [],
    ),
  );
}

function lopsided(pairings: readonly Pairing[]): string | undefined {
  const found = ranked(pairings).filter(({ score }) => score.mean >= 0.5 + LOPSIDED && score.low > 0.5);
  if (found.length === 0) return undefined;
  const [{ fleets, score }] = found;
  const worst = `${fleets[0]} scores ${share(score.mean)} against ${fleets[1]}`;
  return `${counted(found.length, "lopsided pairing")}: ${found.length > 1 ? "at worst, " : ""}${worst}`;
}

function stalemates(results: Results, { pitched }: Pricing, { variant }: Matrix): string[] {
  const cells = results.cells.filter((cell) => cell.variant === variant);
  const drawn = cells.reduce((sum, cell) => sum + (new CellView(results, cell).whole("draw")?.mean ?? 0), 0);
  if (drawn <= MANY_DRAWS * cells.length) return [];
  const draws = `But ${share(drawn / cells.length)} of fights at the new prices are drawn`;
  if (!pitched) return [`${draws}, so an even score may be a stalemate.`];
  return [
    `${draws}, and a fleet that would lose may be running. Making both sides fight leaves ${lopsided(pitched) ?? "no lopsided pairing"}.`,
  ];
}

export function imbalanceFindings(results: Results, pricing: Pricing, after: Matrix): string[] {
  const { imbalance, budget } = pricing;
  const { list, fair, change } = imbalance;
  const both = `${gap(list, RATE)} from even at list prices, and ${gap(fair, RATE)} at the new ones`;
  const verdict = change.high < 0 ? "" : change.low > 0 ? ", which is worse" : ", which is no detectable change";
  const left = lopsided(pairingsOf(after));
  const [cycle] = after.cycles;
  return [
    `On fresh trials with budgets of ${exact(budget.from)} to ${exact(budget.to)} gp, the mean pairing is ${both}${verdict}.`,
    ...(left ? [`That leaves ${left}.`] : []),
    ...stalemates(results, pricing, after),
    ...(cycle ? [`No price can cure a cycle, and there is one: ${[...cycle, cycle[0]].join(" beats ")}.`] : []),
  ];
}

export function imbalanceChart({ imbalance: { list, fair } }: Pricing): Figure {
  const row = (label: string, colour: Row["colour"], found: Estimate): Row => {
    const points = { mean: found.mean * 100, low: found.low * 100, high: found.high * 100 };
    return { label, colour, reading: reading(points, AMOUNT), says: gap(found, RATE) };
  };
  return bars({
    title: "The imbalance before and after",
    note: "How far the mean pairing’s score is from 50%, on trials that played no part in the fit.",
    heads: ["Prices", "Points from even"],
    rows: [row("At list prices", "neutral", list), row("At fair prices", "accent", fair)],
  });
}

export function pitchedBlocks({ pitched }: Pricing): Block[] {
  if (!pitched) return [];
  return [
    ...text("At fair prices, with neither side free to run or hold, this is the imbalance that no price can cure."),
    table(
      ["Type", "Against", ...readingHeads("Score")],
      ranked(pitched).map(({ fleets, score }) => [...fleets, ...readingEntries(reading(score, RATE))]),
    ),
  ];
}
