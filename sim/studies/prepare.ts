import { checkExpect } from "./expect.ts";
import { layOut } from "./list.ts";
import { defaultMetric, measuresNamed, measuresOf } from "./metrics.ts";
import type { Layout, StudyScenario } from "./study.ts";

/** A study with nothing left in it to refuse. */
export interface Prepared {
  readonly scenario: StudyScenario;
  readonly layout: Layout;
  readonly metric: string;
}

/** Lays out the scenario's study, and checks every cell and metric name. Throws an InputError. */
export async function prepare(scenario: StudyScenario): Promise<Prepared> {
  const layout = await layOut(scenario);
  const { metric, expect } = scenario.studies;
  const measures = metric !== undefined || expect ? await measuresOf(layout.samples) : [];
  checkExpect(scenario, measures);
  if (metric === undefined) return { scenario, layout, metric: layout.headline ?? defaultMetric(layout.samples[0]) };
  return { scenario, layout, metric: measuresNamed(scenario, measures, metric, ["metric"])[0].name };
}
