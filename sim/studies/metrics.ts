import { shown } from "../scenario/document.ts";
import type { Measure } from "../scenario/plan.ts";
import type { Place } from "../scenario/scenario.ts";
import type { Setup } from "../scenario/setup.ts";
import { hint } from "../scenario/spelling.ts";
import type { VoyageSetup } from "../scenario/voyage-schema.ts";
import type { StudyScenario } from "./study.ts";

/** Every metric that any of these cells has. */
export async function measuresOf(setups: readonly Setup[]): Promise<Measure[]> {
  const { compile } = await import("../scenario/compile.ts");
  const measures = setups.flatMap((setup) => compile(setup).measures);
  return [...new Map(measures.map((measure) => [measure.name, measure])).values()];
}

/** `*.score` stands for every fleet's score. */
export function standsFor(name: string, measure: Measure): boolean {
  const { fleet } = measure;
  return name === measure.name || (fleet !== undefined && name === `*${measure.name.slice(fleet.length)}`);
}

/** The measures that a name in the scenario stands for. Throws an InputError if there is none. */
export function measuresNamed(
  scenario: StudyScenario,
  measures: readonly Measure[],
  name: string,
  place: Place,
): Measure[] {
  const named = measures.filter((measure) => standsFor(name, measure));
  if (named.length > 0) return named;
  throw scenario.error(
    place,
    `${shown(name)} is not a metric of this scenario; ${hint(
      name,
      measures.map((measure) => measure.name),
    )}`,
  );
}

/** The first fleet's score, or the arrival rate of the fleet that sails. */
export function defaultMetric(setup: Setup): string {
  return setup.voyage ? `${(setup.voyage as VoyageSetup).fleet}.arrived` : scoreOf(setup);
}

export function scoreOf({ fleets }: Setup): string {
  return `${fleets[0].name}.score`;
}
