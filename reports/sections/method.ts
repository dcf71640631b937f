import { stringify } from "yaml";
import type { Results } from "../../sim/results/format.ts";
import { CellView, cellLabel, metricTitle } from "../cells.ts";
import { readingEntries, readingHeads } from "../charts/parts.ts";
import { leadingCell } from "../close-up.ts";
import { type Block, code, fold, list, type Section, table, text } from "../section.ts";
import { exactShare, reading } from "../words/numbers.ts";
import { valueText } from "../words/phrases.ts";

function howItWasRun({ seed, precision, version }: Results): string[] {
  return [
    `Each trial is played roll by roll with dice that depend only on the seed (${seed}) and the trial’s number, so seatrial ${version} repeats these results exactly on any machine.`,
    ...(precision ? [`Trials were added until every rate was within ±${exactShare(precision)}.`] : []),
    "A 95% interval is worked out so that, over many runs with different seeds, 19 in 20 such intervals hold the true value. It measures the luck of the dice, and not whether the rules were read rightly.",
    "Numbers stop at the first digit that is in doubt. Differences between rates are in percentage points.",
    "A fleet’s score counts a win as 1 and a draw as a half, so 50% is an even fight.",
    "Variants and flipped rulings are played on the same dice as the base. Their verdicts allow for how many comparisons were made.",
  ];
}

function everyMetric(results: Results): Block[] {
  const cell = leadingCell(results);
  if (!cell) return [];
  const rows = new CellView(results, cell).metrics.map((metric) => [
    metricTitle(metric),
    metric.name,
    ...readingEntries(reading(metric, metric)),
  ]);
  const label = cellLabel(cell);
  return [
    fold(label ? `Every metric, for ${label}` : "Every metric", [
      table(["Metric", "Name", ...readingHeads("Mean")], rows),
    ]),
  ];
}

export function method(results: Results): Section {
  const { rulebook, figures } = results.background;
  const origins = table(
    ["Path", "Value", "Origin"],
    figures.map(({ path, value, origin }) => [path, valueText(value), origin]),
  );
  return {
    id: "method",
    title: "Method and sources",
    findings: [],
    blocks: [
      fold("How the numbers were made", list(howItWasRun(results))),
      ...everyMetric(results),
      fold(`Where the figures of ${rulebook.title} come from`, [
        ...list(rulebook.sources),
        ...text(
          "A printed figure is in the rule text. A recovered one was lost from it, and found elsewhere. A house figure fills a gap.",
        ),
        origins,
      ]),
      fold("The scenario as it was run", [code(stringify(results.scenario.source).trimEnd())]),
    ],
  };
}
