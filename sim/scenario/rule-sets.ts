import type { RuleSet } from "./rule-set.ts";
import { sailing } from "./sailing/rule-set.ts";
import { seafaring } from "./seafaring/rule-set.ts";

/** The first is the default. */
export const RULE_SETS = [
  // One rule set a line.
  seafaring,
  sailing,
] as unknown as readonly RuleSet[];

export const RULE_SET_NAMES = RULE_SETS.map(({ name }) => name);

export function ruleSetNamed(name: string): RuleSet {
  return RULE_SETS[RULE_SET_NAMES.indexOf(name)];
}
