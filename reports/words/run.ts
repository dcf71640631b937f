import type { Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { totalTrials, trialNoun } from "../cells.ts";

export const PARTIAL = "Partial results: the run was stopped early. Run the same command again to finish it.";

/** "Seafaring · 700,000 fights in 7 cases · seed 1". */
export function runLine(results: Results): string {
  const { background, cells, seed } = results;
  const trials = counted(totalTrials(results), trialNoun(results));
  const size =
    cells.length > 1 ? `${trials} in ${counted(cells.length, results.matrices ? "pairing" : "case")}` : trials;
  const mixed = cells.some(({ settings }) => "rulebook" in settings);
  return [...(mixed ? [] : [background.rulebook.title]), size, `seed ${seed}`].join(" · ");
}
