import manifest from "../../package.json" with { type: "json" };
import { cellsOf, measuresIn } from "../results/cells.ts";
import { FORMAT, type Results } from "../results/format.ts";
import { type Runner, unlessInterrupted } from "../run/runner.ts";
import { grouped } from "../words/numbers.ts";
import { gateFor } from "./expect.ts";
import { isPrecise } from "./play.ts";
import type { Prepared } from "./prepare.ts";
import { type Findings, type Played, type StudyScenario, WHOLE } from "./study.ts";
import { cellToSurvey, Surveyor } from "./surveyor.ts";

const NO_FINDINGS: Findings = { played: [], fields: () => ({}) };

/** Plays a study and gives its results, which are marked as partial if the runner was interrupted. */
export async function conduct(
  study: Prepared,
  runner: Runner,
  set: readonly string[],
  share = WHOLE,
): Promise<Results> {
  const { scenario, layout, metric } = study;
  const surveyor = new Surveyor(study, runner);
  const findings = await layout
    .conduct({ scenario, runner, metric, share })
    .catch(unlessInterrupted(NO_FINDINGS))
    .finally(() => surveyor.stopWaiting());
  const { played } = findings;
  const setups = played.flatMap(({ group }) => group.map(({ setup }) => setup));
  const tallies = played.flatMap((group) => group.tallies);
  const cells = cellsOf(played, metric);
  const background = scenario.background(setups.length > 0 ? setups : layout.samples);
  const fields = findings.fields(cells);
  const measures = measuresIn(played);
  if (!runner.interrupted) {
    const at = cellToSurvey(cells, metric, measures);
    cells[at].survey = await surveyor.survey(setups[at], cells[at].trials).catch(unlessInterrupted(undefined));
  }
  const partial = runner.interrupted;
  return {
    format: FORMAT,
    version: manifest.version,
    partial: partial || undefined,
    title: scenario.title,
    kind: layout.samples[0].voyage ? "voyage" : "engagement",
    seed: scenario.seed,
    precision: scenario.precision,
    scenario: { file: scenario.file, set: [...set], source: scenario.source },
    notices: [...scenario.notices, ...(partial ? [] : precisionNotices(scenario, played))],
    background,
    metric,
    measures,
    cells,
    gate: gateFor(scenario, tallies, partial),
    ...fields,
  };
}

function precisionNotices({ precision }: StudyScenario, played: readonly Played[]): string[] {
  if (precision === undefined) return [];
  const loose = played.flatMap(({ tallies }) => tallies).filter((tally) => !isPrecise(tally, precision));
  if (loose.length === 0) return [];
  const which = loose.length === 1 ? "A cell" : `${loose.length} cells`;
  return [`${which} reached the most trials, ${grouped(loose[0].trials)}, short of the precision asked for.`];
}
