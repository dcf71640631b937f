import type { Checksums } from "./checksums.ts";

export interface Options {
  /** How long each timed run must last. */
  readonly seconds: number;
  readonly tries: number;
  /** A command with `{scenario}` and `{trials}` in it, to compare with. */
  readonly baseline?: string;
  /** Seeds the duels that are drawn at random. */
  readonly seed: number;
  readonly checksums: Checksums;
}

/** One table of measurements. It yields its heads, and then each row as it is measured. */
export type Bench = (options: Options) => AsyncGenerator<string[]>;

export function figure(value: number, digits = 3): string {
  return value.toLocaleString("en-GB", { maximumSignificantDigits: digits });
}
