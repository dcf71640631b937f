import type { Table } from "../../dice/table.ts";
import type { Book } from "../../scenario/sailing/book-schema.ts";
import { writtenRow } from "../witness.ts";
import { counted, joined, percent } from "../words.ts";

export function mishapWords({ halts, speed, damage, destroys }: Book["mishaps"][string]): string {
  if (destroys) return "the vessel is lost";
  const effects = joined([
    damage > 0 && `hull and masts lose ${percent(damage)}`,
    halts > 0 && `halted for ${counted(halts, "watch")}`,
    speed < 1 && `${percent(speed)} of its speed from then on`,
  ]);
  return effects || "no harm done";
}

/** What a row of any Sailing table does. */
export function rowWords(book: Book, table: Table<unknown>, rolls: string): string {
  const row = String(writtenRow(book, table, rolls));
  return table.path.startsWith("crew-checks.") ? `${row}: ${mishapWords(book.mishaps[row])}` : row;
}
