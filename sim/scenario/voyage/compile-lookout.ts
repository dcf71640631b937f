import { Chart, type Column, columnOf, type Outcome } from "../../dice/chart.ts";
import { compileTable, type WrittenTable } from "../../dice/table.ts";
import type { Lookout } from "../../rules/voyage/route.ts";
import type { VoyageBook } from "./book-schema.ts";
import { NOTHING } from "./names.ts";
import { onceARecipe } from "./once-a-recipe.ts";

/** The most ways to fall that one draw settles. A turn with more checks than that allows takes several draws. */
const MOST_OUTCOMES = 10_000;

type Recipe = [name: string, chart: WrittenTable<string>, kinds: string[], checks: number, chance: number];

function compile([name, written, kinds, checks, chance]: Recipe): Lookout {
  const results = [...kinds, NOTHING];
  const table = compileTable(`charts.${name}`, written, (kind) => results.indexOf(kind));
  const oneCheck = [
    { chance: 1 - chance, totals: [] },
    ...columnOf(table, (kind) => kind).outcomes.map((outcome) => ({ ...outcome, chance: chance * outcome.chance })),
  ].filter((outcome) => outcome.chance > 0);

  const meetings = [...kinds.map((_, kind) => [kind]), []];
  const known = new Map(meetings.map((met, result) => [String(met), result]));
  function resultOf(totals: readonly number[]): number {
    const met = totals.map((total) => table.at(total).result).filter((kind) => kind < kinds.length);
    if (!known.has(String(met))) known.set(String(met), meetings.push(met) - 1);
    return known.get(String(met)) as number;
  }

  function column(together: number): Column {
    let ways: Omit<Outcome, "result">[] = [{ chance: 1, totals: [] }];
    for (let check = 0; check < together; check++) {
      ways = ways.flatMap((way) =>
        oneCheck.map((next) => ({ chance: way.chance * next.chance, totals: way.totals.concat(next.totals) })),
      );
    }
    const outcomes = ways.map(({ chance, totals }) => ({ chance, totals, result: resultOf(totals) }));
    // One check keeps its table's order. Several are gathered by result, so that few slices of the draws are split.
    return { table, outcomes: together > 1 ? outcomes.sort((a, b) => a.result - b.result) : outcomes };
  }

  const most = Math.max(1, Math.floor(Math.log(MOST_OUTCOMES) / Math.log(Math.max(2, oneCheck.length))));
  const columns = Array.from({ length: Math.max(1, Math.ceil(checks / most)) }, (_, at) =>
    column(Math.min(most, checks - at * most)),
  );
  return { table, chart: new Chart(columns), draws: columns.length, meetings };
}

const compileOnce = onceARecipe(compile);

/** A turn's `checks` for an encounter in these waters, each with this `chance` of a roll on their chart. */
export function compileLookout(book: VoyageBook, waters: string, checks = 1, chance = 1): Lookout {
  const { chart } = book.waters[waters];
  return compileOnce([chart, book.charts[chart], Object.keys(book.encounters), checks, chance]);
}
