import { chanceThat } from "../../dice/distribution.ts";
import { compileTable, type WrittenTable } from "../../dice/table.ts";
import { columns } from "../../words/columns.ts";
import { grouped } from "../../words/numbers.ts";
import type { Edition } from "../rulebook/edition.ts";
import { lookUp } from "../spelling.ts";
import { inline } from "./inline.ts";

/** Past this many ways to fall, a chance no longer gives its count of ways exactly. */
const MOST_WAYS = 1e9;

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.00005) return `${(100 * chance).toPrecision(2)}%`;
  return chance < 1 - 1e-12 && chance > 0.99995 ? ">99.99%" : `${(100 * chance).toFixed(2)}%`;
}

/** A chance as so many of the ways that these dice can fall, such as `5/36`. */
export function inWays(chance: number, dice: string): string {
  const ways = [...dice.matchAll(/(\d*)d(\d+|%)/gi)].reduce(
    (product, [, count, sides]) => product * (Number(sides) || 100) ** Number(count || 1),
    1,
  );
  return ways > MOST_WAYS ? "" : `${grouped(Math.round(chance * ways))}/${grouped(ways)}`;
}

export function signed(modifier: number): string {
  return modifier === 0 ? "" : `${modifier > 0 ? "+" : ""}${modifier}`;
}

/** Each row of a table, as written, with its chance under a modifier. */
export function tableOdds(edition: Edition, keys: readonly string[], modifier = 0): string {
  const checked = lookUp(edition.book, ...keys) as WrittenTable<unknown>;
  const table = compileTable("", checked, (row) => row);
  const rows = table.rows.map((row) => {
    const chance = chanceThat(table.roll.distribution, (total) => table.at(total + modifier) === row);
    const result = inline(lookUp(edition.written, ...keys, "rows", row.rolls));
    return [row.rolls, percent(chance), inWays(chance, checked.roll), result];
  });
  return columns([[`${checked.roll}${signed(modifier)}`, "chance", "ways", "result"], ...rows]);
}
