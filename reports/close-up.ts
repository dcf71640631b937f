import type { Cell, Results } from "../sim/results/format.ts";
import { CellView, cellLabel, headline } from "./cells.ts";
import { fold, type Section, type SectionMaker, text } from "./section.ts";

const MOST_WEIGHED = 10;
const AS_WRITTEN = "The scenario as written";

/** The cell to describe in detail: the base or, where a study has many, the surveyed one that is the closest contest. */
export function leadingCell(results: Results): Cell | undefined {
  const played = results.cells.filter(({ trials }) => trials > 0);
  const bases = played.filter(({ variant }) => variant === null);
  const surveyed = bases.filter(({ survey }) => survey);
  const candidates = [surveyed, bases, played].find(({ length }) => length > 0) ?? [];
  const unevenness = (cell: Cell): number => {
    const metric = headline(results, cell);
    const drawn = new CellView(results, cell).whole("draw")?.mean ?? 0;
    return metric?.kind === "rate" ? Math.abs(metric.mean - 0.5) + drawn : 1;
  };
  return candidates.slice(0, MOST_WEIGHED).sort((a, b) => unevenness(a) - unevenness(b))[0];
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
