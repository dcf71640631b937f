import type { Results, Solution } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital, listed } from "../../sim/words/phrases.ts";
import { measured, measureOf, metricLabel, trialNoun } from "../cells.ts";
import { exact, exactShare, quantity, reading, withUnit } from "../words/numbers.ts";
import { pathLabel, valueText } from "../words/phrases.ts";

type Target = Solution["targets"][number];
type Crossing = Solution["crossings"][number];

export function labelOf({ varied }: Solution, path: string): string {
  return pathLabel(
    path,
    varied.map((one) => one.path),
  );
}

export function targetText(results: Results, { metric, value }: Target): string {
  const { kind, unit } = measureOf(results, metric);
  return kind === "rate" ? exactShare(value) : withUnit(exact(value), unit);
}

function nameOf(results: Results, { metric }: Target): string {
  return metricLabel(measureOf(results, metric));
}

/** "cog hull to 60 (from 51)", for each path that the answer changes. */
function changes(solution: Solution): string[] {
  return solution.varied.flatMap(({ path, was }) => {
    const now = valueText(solution.settings[path]);
    const from = was === undefined ? "" : ` (from ${valueText(was)})`;
    return was !== undefined && valueText(was) === now ? [] : [`${labelOf(solution, path)} to ${now}${from}`];
  });
}

function answer(results: Results, solution: Solution): string[] {
  const { outcome, targets, varied } = solution;
  const goals = listed(targets.map((target) => `${nameOf(results, target)} to ${targetText(results, target)}`));
  const made = listed(changes(solution));
  const nearest = made ? `The nearest is to set ${made}.` : "The nearest is the scenario as written.";
  if (outcome === "met") {
    return [made ? `To bring ${goals}, set ${made}.` : `No change is needed to bring ${goals}.`];
  }
  if (outcome === "between") {
    return made
      ? [`Setting ${made} comes nearest to bringing ${goals}, but no value lands on it.`]
      : [`No value comes nearer to bringing ${goals} than the scenario as written.`];
  }
  const [{ path, ends }] = varied;
  const span = ends ? ` from ${ends.map(valueText).join(" to ")}` : "";
  const tried = varied.length === 1 ? `no value of ${labelOf(solution, path)}${span}` : "no combination that was tried";
  return [`The ${targets.length > 1 ? "targets are" : "target is"} out of reach: ${tried} brings ${goals}.`, nearest];
}

function confirmation(results: Results, solution: Solution): string[] {
  const [cell] = results.cells;
  const found = solution.targets.flatMap((target) => {
    const now = measured(results, cell, target.metric);
    if (!now) return [`${nameOf(results, target)} has no value`];
    const before = solution.asWritten.metrics[target.metric];
    const { text, interval } = reading(now, now);
    const against = before && changes(solution).length > 0 ? `, against about ${quantity(before, now)} as written` : "";
    return [`${metricLabel(now)} is ${withUnit(text, now.unit)} (95% interval ${interval})${against}`];
  });
  const doubt =
    solution.outcome === "met" && !solution.confirmed
      ? ["That does not confirm the answer, so take it as close and no more. More trials would settle it."]
      : [];
  return [`On ${counted(cell.trials, `fresh ${trialNoun(results)}`)} there, ${found.join("; ")}.`, ...doubt];
}

function placeText({ from, to, between }: Crossing): string {
  if (between) return `between ${valueText(from)} and ${valueText(to)}`;
  return from === to ? `at ${valueText(from)}` : `from ${valueText(from)} to ${valueText(to)}`;
}

function alongTheLine(
  results: Results,
  { crossings, probes, targets: [target], varied: [{ path }] }: Solution,
): string[] {
  if (crossings.length === 0) return [];
  if (crossings.length > 1) {
    const places = listed(crossings.map(placeText), 6);
    return [
      `The target is reached in ${crossings.length} places: ${places}. The answer is the one nearest the value as written.`,
    ];
  }
  const [{ from, to, between }] = crossings;
  if (from === to) return [`The values beside ${valueText(from)} miss the target.`];
  if (!between) return [`Values ${placeText(crossings[0])} can’t be told from the target.`];
  const sides = probes.flatMap(({ settings, metrics }) => {
    const found = [from, to].includes(settings[path]) && metrics[target.metric];
    return found ? [`${quantity(found, measureOf(results, target.metric))} at ${valueText(settings[path])}`] : [];
  });
  return [`In the search, it stepped over the target, from ${sides.join(" to ")}.`];
}

export function solutionFindings(results: Results, solution: Solution): string[] {
  const { outcome, varied } = solution;
  const smallest = outcome === "met" && varied.length > 1 && changes(solution).length > 0;
  return [
    ...answer(results, solution),
    ...confirmation(results, solution),
    ...alongTheLine(results, solution),
    ...(smallest ? ["It is the smallest change found that does it, counting each as a share of its span."] : []),
  ].map(capital);
}
