import type { Results } from "../sim/results/format.ts";
import type { Section, SectionMaker } from "./section.ts";
import { certainty } from "./sections/certainty.ts";
import { decided } from "./sections/decided.ts";
import { method } from "./sections/method.ts";
import { outcome } from "./sections/outcome.ts";
import { stories } from "./sections/stories.ts";
import { tested } from "./sections/tested.ts";

// In the order of the report: the answer, what was tested, why, and how sure.
const SECTIONS: readonly SectionMaker[] = [
  // A study's own section goes here, so that its first finding is the answer.
  outcome,
  tested,
  decided,
  stories,
  certainty,
  method,
];

export function sectionsOf(results: Results): Section[] {
  return SECTIONS.flatMap((make) => make(results) ?? []);
}
