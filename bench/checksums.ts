import { readFileSync, writeFileSync } from "node:fs";
import type { Results } from "../sim/results/format.ts";
import { checksum, fromRoot } from "./command.ts";

const FILE = fromRoot("bench/checksums.json");

/** Compares results with those on record, so that a faster wrong answer shows. */
export class Checksums {
  private readonly known: Record<string, string> = JSON.parse(readFileSync(FILE, "utf8"));

  constructor(private readonly records: boolean) {}

  verdict(name: string, results: Results): string {
    const sum = checksum(results);
    if (this.known[name] === sum) return sum;
    if (this.records) {
      this.known[name] = sum;
      writeFileSync(FILE, `${JSON.stringify(this.known, null, 2)}\n`);
      return `${sum}, recorded`;
    }
    process.exitCode = 1;
    return `${sum}, NOT ${this.known[name] ?? "ON RECORD"}`;
  }
}
