import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import type { Measure } from "../scenario/plan.ts";
import type { Ledger, Range } from "./ledger.ts";
import type { Spread } from "./spread.ts";
import type { Sums } from "./tally.ts";

// A ledger on disk is lines of JSON: a heading, then the entries, and last a checksum. Each list of measures has a
// line of its own, before the first entry that uses it.

const PIECE = 1 << 18;

/** JSON has no BigInt, so totals are kept as words. */
interface StoredSums {
  readonly own: string;
  readonly paired?: string;
  readonly batches?: string[];
  readonly spread?: Spread;
}

interface StoredEntry {
  readonly key: string;
  readonly left: Range[];
  readonly tallies: { trials: number; measures: number; sums: StoredSums[] }[];
}

/** The file's text, in pieces. Entries may be added and updated between pieces. */
export function* ledgerText(heading: unknown, ledger: Ledger): Iterable<string> {
  const checksum = createHash("sha256");
  const lists = new Map<readonly Measure[], number>();
  let piece = `${JSON.stringify(heading)}\n`;

  function listNumber(measures: readonly Measure[]): number {
    const number = lists.get(measures) ?? lists.size;
    if (number === lists.size) piece += `${JSON.stringify(measures)}\n`;
    lists.set(measures, number);
    return number;
  }

  for (const [key, { left, tallies }] of [...ledger]) {
    const entry: StoredEntry = {
      key,
      left,
      tallies: tallies.map(({ trials, measures, sums }) => ({
        trials,
        measures: listNumber(measures),
        sums: sums.map(stored),
      })),
    };
    piece += `${JSON.stringify(entry)}\n`;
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

  function enter({ key, left, tallies }: StoredEntry): void {
    ledger.set(key, {
      left,
      tallies: tallies.map(({ trials, measures, sums }) => ({
        trials,
        measures: lists[measures],
        sums: sums.map(restored),
      })),
    });
  }

  const file = await open(path).catch(() => undefined);
  try {
    for await (const line of file?.readLines() ?? []) {
      const read = JSON.parse(line);
      if (typeof read === "string") return heading && read === checksum.digest("hex") ? { heading, ledger } : undefined;
      checksum.update(`${line}\n`);
      if (!heading) heading = read;
      else if (Array.isArray(read)) lists.push(read);
      else enter(read);
    }
  } catch {
    // A damaged line is no worse than a wrong checksum.
  } finally {
    await file?.close();
  }
  return undefined;
}

function stored({ x, w, xx, xw, ww, paired, batches, spread }: Sums): StoredSums {
  return {
    own: `${x} ${w} ${xx} ${xw} ${ww}`,
    paired: paired && `${paired.xy} ${paired.xv} ${paired.wy} ${paired.wv}`,
    batches: batches?.map((batch) => `${batch.x} ${batch.w}`),
    spread,
  };
}

function restored({ own, paired, batches, spread }: StoredSums): Sums {
  const totalsIn = (words: string): bigint[] => words.split(" ").map(BigInt);
  const [x, w, xx, xw, ww] = totalsIn(own);
  const [xy, xv, wy, wv] = paired ? totalsIn(paired) : [];
  return {
    x,
    w,
    xx,
    xw,
    ww,
    paired: paired ? { xy, xv, wy, wv } : undefined,
    batches: batches?.map(totalsIn).map(([x, w]) => ({ x, w })),
    spread,
  };
}
