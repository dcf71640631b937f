import { findReading, type Reading, readings } from "../run/tally.ts";
import { pairedDifference, verdictRisks } from "../stats/difference.ts";
import { histogram, percentile } from "../stats/distribution.ts";
import { estimate, meanOf } from "../stats/interval.ts";
import type { Played } from "../studies/study.ts";
import type { Cell, MeasureInfo, Metric } from "./format.ts";

/** Past this many cells, a distribution is given by its percentiles alone. */
const MOST_CELLS_WITH_HISTOGRAMS = 50;

export function metricOf(reading: Reading, withHistogram = false): Metric {
  const metric: Metric = estimate(reading) ?? { mean: meanOf(reading), low: null, high: null };
  const { spread } = reading.sums;
  const { scale } = reading.measure;
  if (spread && spread.counts.length > 0) {
    metric.median = percentile(spread, 50, scale);
    metric.p5 = percentile(spread, 5, scale);
    metric.p95 = percentile(spread, 95, scale);
    if (withHistogram) metric.histogram = histogram(spread, scale);
  }
  return metric;
}

/** The cells of the results. Verdicts allow for every comparison in the study, and favour the `headline` metric. */
export function cellsOf(played: readonly Played[], headline: string): Cell[] {
  const withHistograms = played.flatMap(({ group }) => group).length <= MOST_CELLS_WITH_HISTOGRAMS;
  // Each pair of a matrix is headed by its own first fleet's score, unless it has the study's headline.
  const headlines = played.map(({ group: [{ fleets }], tallies: [base] }) =>
    fleets && !findReading(base, headline) ? `${fleets[0]}.score` : headline,
  );
  const compared = played.flatMap(({ tallies }, at) =>
    tallies.slice(1).flatMap(({ measures }) => measures.map(({ name }) => name === headlines[at])),
  );
  const headed = compared.filter(Boolean).length;
  const risks = verdictRisks(headed, compared.length - headed);

  return played.flatMap(({ group, tallies }, at) =>
    group.map(({ settings, variant, fleets }, member) => {
      const metrics: Cell["metrics"] = {};
      for (const reading of readings(tallies[member])) {
        const { name } = reading.measure;
        const base = member > 0 && findReading(tallies[0], name);
        const difference =
          base && pairedDifference(reading, base, name === headlines[at] ? risks.headline : risks.other);
        metrics[name] = metricOf(reading, withHistograms);
        if (difference) metrics[name].difference = difference;
      }
      return { settings, variant, fleets, trials: tallies[member].trials, metrics };
    }),
  );
}

export function measuresIn(played: readonly Played[]): Record<string, MeasureInfo> {
  const lists = new Set(played.flatMap(({ tallies }) => tallies.map(({ measures }) => measures)));
  const measures: Record<string, MeasureInfo> = {};
  for (const { name, slot, scale, per, spread, ...info } of [...lists].flat()) measures[name] ??= info;
  return measures;
}
