import { stringify } from "yaml";
import type { Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { trialNoun } from "../cells.ts";
import { code, type Section, text } from "../section.ts";
import { solutionFigures } from "../solution/figures.ts";
import { solutionFindings } from "../solution/findings.ts";
import { exact } from "../words/numbers.ts";

export function solution(results: Results): Section | undefined {
  const { solution } = results;
  if (!solution) return undefined;
  const { outcome, patch, probes, varied, trials, sweepTrials } = solution;
  const changes = Object.keys(patch).length > 0;
  const paste = changes
    ? [
        ...text(`${outcome === "met" ? "The answer" : "The nearest"}, to merge into the scenario:`),
        code(stringify(patch, { aliasDuplicateObjects: false }).trimEnd()),
      ]
    : [];
  const tried = counted(probes.length, varied.length > 1 ? "combination" : "value");
  const sweep = sweepTrials > trials ? ` A sweep of every one would play ${exact(sweepTrials)}.` : "";
  return {
    id: "solution",
    title: "Reaching the target",
    findings: solutionFindings(results, solution),
    brief: paste,
    blocks: [
      ...solutionFigures(results, solution),
      ...paste,
      ...text(
        `The search tried ${tried}, and played ${counted(trials, trialNoun(results))} in all.${sweep}`,
        `The rest of this report plays the scenario ${changes ? "with that change" : "as written"}.`,
      ),
    ],
  };
}
