import type { Cell, Results } from "../sim/results/format.ts";
import { CellView, cellLabel } from "./cells.ts";
import { fold, type Section, type SectionMaker, text } from "./section.ts";

const AS_WRITTEN = "The scenario as written";

/** The cell to describe in detail: the one that was surveyed or, in partial results, the first base that was played. */
export function leadingCell({ cells }: Results): Cell | undefined {
  const played = cells.filter(({ trials }) => trials > 0);
  return played.find(({ survey }) => survey) ?? played.find(({ variant }) => variant === null) ?? played[0];
}

/**
 * A section about one cell. In a study it names that cell, and its findings stay in the section, since they
 * don't answer the study's question.
 */
export function closeUp(describe: (view: CellView) => Section | undefined): SectionMaker {
  return (results) => {
    const cell = leadingCell(results);
    const section = cell && describe(new CellView(results, cell));
    if (!section || section.blocks.length + section.findings.length === 0) return undefined;
    const blocks = [...text(...section.findings), ...section.blocks];
    if (results.cells.length === 1) return section.blocks.length > 0 ? section : { ...section, blocks };
    const label = cellLabel(cell);
    return {
      ...section,
      scope: label ? `One case from the study: ${label}` : AS_WRITTEN,
      findings: [],

      blocks,
    };
  };
}

/** One case among many is an aside, so its sections become one, with all but the first folded away. */
export function gathered(sections: readonly Section[]): Section[] {
  const asides = sections.filter(({ scope }) => scope && scope !== AS_WRITTEN);
  const [first, ...rest] = asides;
  return sections.flatMap((section) => {
    if (!asides.includes(section)) return [section];
    if (section !== asides.at(-1)) return [];
    const blocks = [...first.blocks, ...rest.map(({ title, blocks }) => fold(title, blocks))];
    const findings = asides.flatMap(({ findings }) => findings);
    return [{ ...first, id: "close-up", title: "A closer look", findings, blocks }];
  });
}
