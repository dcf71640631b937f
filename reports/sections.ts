import type { Results } from "../sim/results/format.ts";
import { gathered } from "./close-up.ts";
import type { Section, SectionMaker } from "./section.ts";
import { audit } from "./sections/audit.ts";
import { certainty } from "./sections/certainty.ts";
import { course } from "./sections/course.ts";
import { coverage } from "./sections/coverage.ts";
import { decided } from "./sections/decided.ts";
import { gate } from "./sections/gate.ts";
import { matrix } from "./sections/matrix.ts";
import { met } from "./sections/met.ts";
import { method } from "./sections/method.ts";
import { outcome } from "./sections/outcome.ts";
import { passage } from "./sections/passage.ts";
import { price } from "./sections/price.ts";
import { profit } from "./sections/profit.ts";
import { search } from "./sections/search.ts";
import { sensitivity } from "./sections/sensitivity.ts";
import { solution } from "./sections/solution.ts";
import { stories } from "./sections/stories.ts";
import { sweep } from "./sections/sweep.ts";
import { tested } from "./sections/tested.ts";
import { toll } from "./sections/toll.ts";
import { variants } from "./sections/variants.ts";

// In the order of the report: the answer, what was tested, why, and how sure.
const SECTIONS: readonly SectionMaker[] = [
  gate,
  matrix,
  sweep,
  variants,
  audit,
  solution,
  sensitivity,
  price,
  search,
  // Studies go above this line, so that their findings lead.
  outcome,
  passage,
  tested,
  decided,
  course,
  toll,
  profit,
  met,
  coverage,
  stories,
  certainty,
  method,
];

export function sectionsOf(results: Results): Section[] {
  return gathered(SECTIONS.flatMap((make) => make(results) ?? []));
}
