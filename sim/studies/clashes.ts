import type { StudyScenario } from "./study.ts";

/** Refuses what makes no sense for a study that judges fights by their scores, and sets its own trials. */
export function checkScoresFights(scenario: StudyScenario, study: "price" | "search"): void {
  const { expect, metric } = scenario.studies;
  const clashes: [key: string, given: unknown, why: string][] = [
    ["voyage", scenario.valueAt(["voyage"]), "it compares fleets in engagements"],
    ["precision", scenario.precision, "it shares out its own trials; give trials instead"],
    ["expect", expect, "its cells are not known ahead; paste its answer into a scenario, and gate that"],
    ["metric", metric, "it always goes by the score"],
  ];
  const clash = clashes.find(([, given]) => given);
  if (clash) throw scenario.error([study], `${study} can't be combined with ${clash[0]}, since ${clash[2]}`);
}
