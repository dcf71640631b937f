import type { Cell, Results } from "../sim/results/format.ts";
import { CellView, cellLabel, measured } from "./cells.ts";
import { type Section, type SectionMaker, text } from "./section.ts";

/** The cell to describe in detail: the base or, where a study has many, the surveyed one that is nearest to even. */
export function leadingCell(results: Results): Cell | undefined {
  const played = results.cells.filter(({ trials }) => trials > 0);
  const bases = played.filter(({ variant }) => variant === null);
  const surveyed = bases.filter(({ survey }) => survey);
  const candidates = [surveyed, bases, played].find(({ length }) => length > 0) ?? [];
  if (!results.sweep) return candidates[0];
  const unevenness = (cell: Cell): number => {
    const metric = measured(results, cell, results.metric);
    return metric?.kind === "rate" ? Math.abs(metric.mean - 0.5) : 1;
  };
  return candidates.toSorted((a, b) => unevenness(a) - unevenness(b))[0];
}

/**
 * A section about one cell. In a study it names that cell, and its findings stay in the section, since they
 * don't answer the study's question.
 */
export function closeUp(describe: (view: CellView) => Section | undefined): SectionMaker {
  return (results) => {
    const cell = leadingCell(results);
    const section = cell && describe(new CellView(results, cell));
    if (!section || section.blocks.length === 0) return undefined;
    if (results.cells.length === 1) return section;
    const label = cellLabel(cell);
    return {
      ...section,
      scope: label ? `One case from the study: ${label}` : "The scenario as written",
      findings: [],
      brief: [],
      blocks: [...text(...section.findings), ...section.blocks],
    };
  };
}
