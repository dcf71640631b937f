import type { Plan } from "./plan.ts";
import { compileSailing } from "./sailing/compile.ts";
import type { SailingSetup } from "./sailing/ship-schema.ts";
import { compileCruise } from "./sailing/voyage/compile.ts";
import { compileSeafaring } from "./seafaring/compile.ts";
import type { SeafaringSetup } from "./seafaring/ship-schema.ts";
import { compilePassage } from "./seafaring/voyage/compile.ts";
import type { Setup } from "./setup.ts";

/** Each takes only setups of its own rule set. */
const compilers: Record<string, (setup: never) => Plan> = {
  seafaring: (setup: SeafaringSetup) => (setup.voyage ? compilePassage(setup) : compileSeafaring(setup)),
  sailing: (setup: SailingSetup) => (setup.voyage ? compileCruise(setup) : compileSailing(setup)),
};

export function compile(setup: Setup): Plan {
  return compilers[setup.ruleSet](setup as never);
}
