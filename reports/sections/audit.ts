import type { Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital, either } from "../../sim/words/phrases.ts";
import { headline, metricLabel } from "../cells.ts";
import { leadingCell } from "../close-up.ts";
import { differenceTable, effect, isDetected, ranked, rankedDifferences, within } from "../differences.ts";
import { fold, type Section, shortened, table, text } from "../section.ts";
import { reading } from "../words/numbers.ts";

const MOST_TOLD = 3;

export function audit(results: Results): Section | undefined {
  if (!results.audit) return undefined;
  const cell = leadingCell(results);
  const base = cell && headline(results, cell);
  const flips = ranked(
    results.audit.flatMap((flip) => {
      const metric = headline(results, results.cells[flip.cell]);
      return metric ? [{ ...flip, metric, label: `${flip.ruling}: ${flip.from} → ${flip.to}` }] : [];
    }),
  );
  const section = { id: "audit", title: "Which rulings matter" };
  if (!base || flips.length === 0) {
    const nothing = "The audit found no ruling to compare for this scenario.";
    return { ...section, findings: [nothing], blocks: text(nothing) };
  }
  const name = metricLabel(base);
  const rulingsOf = (some: typeof flips): string[] => [...new Set(some.map(({ ruling }) => ruling))];
  const [moving, still] = [flips.filter(isDetected), flips.filter((flip) => !isDetected(flip))];
  const subject = `${name} (${reading(base, base).text})`;
  const all = counted(rulingsOf(flips).length, "ruling");
  const answer =
    moving.length > 0
      ? `${capital(subject)} depends on ${rulingsOf(moving).length} of ${all}.`
      : `${capital(subject)} holds under each of ${all} flipped (${within(still)}).`;
  const side = ({ low, high }: { low: number; high: number }): number => Number(low > 0.5) - Number(high < 0.5);
  const upsets = rulingsOf(moving.filter(({ metric }) => side(metric) * side(base) < 0));
  const favourite =
    upsets.length > 0
      ? `Flipping ${either(upsets, 4)} changes which side is favoured.`
      : "No single ruling clearly makes the other side the favourite.";
  const meanings = flips.flatMap(({ ruling, from, to, label }) => {
    const about = results.background.rulings.find(({ name }) => name === ruling);
    return about ? [[label, about.question, about.choices[from], about.choices[to]]] : [];
  });
  const unmoved = still.filter(({ ruling }) => !rulingsOf(moving).includes(ruling));
  return {
    ...section,
    findings: [
      answer,
      ...moving
        .slice(0, MOST_TOLD)
        .map(
          (flip) =>
            `Playing ${flip.ruling} as “${flip.to}” ${effect(flip, "it")}, to ${reading(flip.metric, base).text}.`,
        ),
      ...(base.family === "score" && side(base) !== 0 && moving.length > 0 ? [favourite] : []),
      ...(moving.length > 0 && unmoved.length > 0
        ? [
            `There is no detectable difference from ${counted(rulingsOf(unmoved).length, "other ruling")} (${within(unmoved)}).`,
          ]
        : []),
    ],
    brief: shortened(differenceTable("Ruling", flips)),
    blocks: [
      rankedDifferences(results, `What each ruling does to ${name}`, "Ruling", flips),
      fold("What the rulings mean", [table(["Ruling", "Question", "As played", "Flipped"], meanings)]),
    ],
  };
}
