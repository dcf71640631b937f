import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import type { Measure } from "../scenario/plan.ts";
import type { Ledger } from "./ledger.ts";

// A ledger on disk is lines of JSON: a heading, the entries with each list of measures before its first use, and a checksum.

const PIECE = 1 << 18;

/** The file's text, in pieces. Entries may be added and updated between pieces. */
export function* ledgerText(heading: unknown, ledger: Ledger): Iterable<string> {
  const checksum = createHash("sha256");
  const lists = new Map<readonly Measure[], number>();
  let piece = `${JSON.stringify(heading)}\n`;

  function listNumber(measures: readonly Measure[]): number {
    if (!lists.has(measures)) piece += `${JSON.stringify(measures)}\n`;
    lists.set(measures, lists.get(measures) ?? lists.size);
    return lists.get(measures) ?? 0;
  }

  for (const [key, entry] of [...ledger]) {
    const tallies = entry.tallies.map((tally) => ({ ...tally, measures: listNumber(tally.measures) }));
    piece += `${JSON.stringify({ key, left: entry.left, tallies }, (_, value) => (typeof value === "bigint" ? String(value) : value))}\n`;
    if (piece.length < PIECE) continue;
    checksum.update(piece);
    yield piece;
    piece = "";
  }
  yield `${piece}${JSON.stringify(checksum.update(piece).digest("hex"))}\n`;
}

/** Nothing, if the file can't be read or is not whole. */
export async function readLedger<Heading>(path: string): Promise<{ heading: Heading; ledger: Ledger } | undefined> {
  const checksum = createHash("sha256");
  const lists: Measure[][] = [];
  const ledger: Ledger = new Map();
  let heading: Heading | undefined;
  const file = await open(path).catch(() => undefined);
  try {
    for await (const line of file?.readLines() ?? []) {
      if (heading && line.startsWith('"'))
        return JSON.parse(line) === checksum.digest("hex") ? { heading, ledger } : undefined;
      checksum.update(`${line}\n`);
      if (!heading) heading = JSON.parse(line);
      else if (line.startsWith("[")) lists.push(JSON.parse(line));
      else {
        const { key, ...entry } = JSON.parse(line, (name, value) => {
          if (name === "measures") return lists[value];
          return typeof value === "string" && name !== "key" ? BigInt(value) : value;
        });
        ledger.set(key, entry);
      }
    }
  } catch {
    // A damaged line is no worse than a wrong checksum.
  } finally {
    await file?.close();
  }
  return undefined;
}
