import type { Flags } from "../scenario/flags.ts";
import { grouped } from "../words/numbers.ts";
import { prepareFiles } from "./load.ts";
import { looksFor } from "./looks.ts";
import type { Prepared } from "./prepare.ts";

/** Says what each sound scenario would play, and then throws an InputError with the faults of all the rest. */
export async function checkFiles(paths: readonly string[], flags: Flags): Promise<void> {
  await prepareFiles(paths, flags, (path, study) => {
    console.log(`${path}: valid; ${sizeInWords(study)}.`);
    for (const notice of study.scenario.notices) console.log(`  ${notice}`);
  });
}

function sizeInWords({ scenario, layout: { cells, adaptive, besides } }: Prepared): string {
  if (adaptive) return adaptive;
  const looks = looksFor(scenario);
  const trials = (times: number): string => {
    const [least, most] = [looks[0], looks[looks.length - 1]].map((count) => grouped(count * times));
    return least === most ? `${most} ${most === "1" ? "trial" : "trials"}` : `${least} to ${most} trials`;
  };
  if (besides) return `${grouped(cells)} cells of ${trials(1)}, and ${grouped(besides)} trials besides`;
  return cells === 1 ? `1 cell of ${trials(1)}` : `${grouped(cells)} cells of ${trials(1)}, ${trials(cells)} in all`;
}
