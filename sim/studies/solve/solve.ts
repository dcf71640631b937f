import type { Cell, Solution } from "../../results/format.ts";
import type { Measure } from "../../scenario/plan.ts";
import type { Settings } from "../../scenario/scenario.ts";
import { type Figure, fractionOf } from "../../scenario/schema/numbers.ts";
import type { Setup } from "../../scenario/setup.ts";
import { grouped } from "../../words/numbers.ts";
import { checkReach, dialsOf, endsOf, isAsWritten } from "../dials.ts";
import { gather } from "../gather.ts";
import { plannedTrials } from "../looks.ts";
import { measuresNamed, measuresOf } from "../metrics.ts";
import { playGroup } from "../play.ts";
import type { Findings, Layout, Session, StudyScenario } from "../study.ts";
import { solveLine } from "./line.ts";
import { patchOf } from "./patch.ts";
import { Probe, Prober, type Target } from "./prober.ts";
import { combinations, solveSmallestChange } from "./smallest-change.ts";

const VARY = ["solve", "vary"];
const UNTIL = ["solve", "until"];
/** The scenario as written is only for comparison, so it gets this share of the trials. */
const AS_WRITTEN_SHARE = 1 / 8;

/** Searches for the settings that meet the targets. Its one cell is the answer, played on fresh trials. */
export async function layOut(scenario: StudyScenario): Promise<Layout> {
  const { vary = {}, until = {} } = scenario.studies.solve ?? {};
  const dials = dialsOf(scenario, vary, VARY);
  const base = scenario.setup();
  const others = checkReach(scenario, dials, VARY);
  const samples = [base, ...others.filter(({ ruleSet }) => ruleSet !== base.ruleSet).slice(0, 1)];
  const targets = targetsOf(scenario, until, await measuresOf([base, ...others]));
  const trials = plannedTrials(scenario);
  const setupOf = (settings: Settings): Setup => scenario.setup(settings, { blame: VARY });

  async function conduct(session: Session): Promise<Findings> {
    const { runner } = session;
    const asWritten = new Probe(new Prober(runner, [], targets, setupOf, trials), [], {}, base);
    await asWritten.playUpTo(Math.ceil(trials * AS_WRITTEN_SHARE));
    const prober = new Prober(runner, dials, scaledBy(asWritten, targets), setupOf, trials);
    const isLine = dials.length === 1 && targets.length === 1 && dials[0].numbers;
    const { probe, outcome, crossings } = await (isLine ? solveLine(prober) : solveSmallestChange(prober));
    const { settings } = probe;
    const played = await playGroup(session, [{ settings, variant: null, setup: setupOf(settings) }]);
    const changed = dials.filter((dial) => dial.path.includes("*") || !isAsWritten(dial, settings[dial.path]));
    const probes = prober.probes.map(({ record }) => record);

    function solutionIn(cell: Cell): Solution {
      return {
        settings,
        metrics: cell.metrics,
        outcome,
        confirmed: confirms(cell, probe, targets),
        targets: targets.map(({ metric, value }) => ({ metric, value })),
        varied: dials.map((dial) => ({ path: dial.path, was: dial.was, ends: endsOf(dial) })),
        crossings,
        patch: patchOf(scenario, Object.fromEntries(changed.map(({ path }) => [path, settings[path]]))),
        asWritten: asWritten.record,
        probes,
        trials: [cell, asWritten.record, ...probes].reduce((sum, tried) => sum + tried.trials, 0),
        sweepTrials: Math.min(combinations(dials) * cell.trials, Number.MAX_SAFE_INTEGER),
      };
    }

    return { played: [played], fields: ([cell]) => ({ solution: solutionIn(cell) }) };
  }

  const values = dials.map((dial) => grouped(dial.values.length)).join(" × ");
  const adaptive = `a search among ${values} values, with up to ${grouped(trials)} trials for each that it tries`;
  return { cells: 1, samples, headline: targets[0].metric, adaptive, conduct };
}

function targetsOf(
  scenario: StudyScenario,
  until: Readonly<Record<string, Figure>>,
  measures: readonly Measure[],
): Target[] {
  if (Object.keys(until).length === 0) {
    throw scenario.error(UNTIL, "until needs a metric and its target, such as raiders.score: 50%");
  }
  const seen = new Set<string>();
  return gather(Object.entries(until), ([name, figure]) => {
    const place = [...UNTIL, name];
    const value = fractionOf(figure);
    return measuresNamed(scenario, measures, name, place).map(({ name: metric, kind }) => {
      const refuse = (why: string): Error => scenario.error(place, `${metric} ${why}`);
      if (seen.has(metric)) throw refuse("has two targets; keep one");
      if (kind === "amount" && figure.percent)
        throw refuse("is an amount, not a rate, so its target can't be a percentage");
      if (kind === "rate" && (value < 0 || value > 1)) {
        throw refuse("is a rate, so its target lies between 0% and 100%; write 50% or 0.5");
      }
      seen.add(metric);
      return { metric, value, unit: kind === "rate" ? 1 : Math.abs(value) };
    });
  }).flat();
}

/** A target near 0, such as breaking even, has no size of its own, so it takes that of the distance to go. */
function scaledBy(asWritten: Probe, targets: readonly Target[]): Target[] {
  return asWritten.estimates().map((found, at) => {
    const { value, unit } = targets[at];
    return { ...targets[at], unit: Math.max(unit, Math.abs((found?.mean ?? value) - value)) || 1 };
  });
}

/** The search knew each metric only to within its own interval, so the fresh trials may be off by that much more. */
function confirms({ metrics }: Cell, probe: Probe, targets: readonly Target[]): boolean {
  return probe.estimates().every((searched, at) => {
    const { metric, value } = targets[at];
    const { low = null, high = null } = metrics[metric] ?? {};
    if (!searched || low === null || high === null) return false;
    const slack = probe.meets ? (searched.high - searched.low) / 2 : 0;
    return low - slack <= value && value <= high + slack;
  });
}
