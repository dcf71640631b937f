import type { Flags } from "../scenario/flags.ts";
import { InputError } from "../scenario/input-error.ts";
import { read } from "../scenario/schema/form.ts";
import { whole } from "../scenario/values.ts";
import { cellSetup } from "../studies/cell-setup.ts";
import { loadStudy } from "../studies/load.ts";
import { printable } from "../words/printable.ts";
import { witnessFor } from "./witnesses.ts";

export interface ReplayFlags extends Flags {
  readonly trial: string;
  readonly cell?: string;
}

function numberIn(flag: string, typed: string): number {
  const { value, faults } = read(whole(0, Number.MAX_SAFE_INTEGER), typed);
  if (faults.length > 0) throw new InputError(printable(`--${flag} ${typed}: expected a whole number, counted from 0`));
  return value;
}

/** The story of the very trial that a run with these flags counts. */
export async function replayText(path: string, flags: ReplayFlags): Promise<string> {
  const trial = numberIn("trial", flags.trial);
  const cell = numberIn("cell", flags.cell ?? "0");
  const scenario = loadStudy(path, flags);
  const setup = await cellSetup(scenario, cell);
  const { headline, chapters } = witnessFor(setup).tell(trial);
  const paragraphs = [
    [scenario.title, `Trial ${trial} of cell ${cell}, seed ${setup.seed}. ${headline}`],
    ...chapters.map(({ heading, lines }) => [heading, ...lines.map((line) => `  ${line}`)]),
  ];
  return paragraphs.map((lines) => lines.map(printable).join("\n")).join("\n\n");
}
