import { asMap, type Document, keysOf, shown, withValues } from "./document.ts";
import { LIMITS } from "./limits.ts";
import { holders, schemasAt, schemasUnder } from "./path.ts";
import type { RuleSet } from "./rule-set.ts";
import { RULE_SET_NAMES, RULE_SETS } from "./rule-sets.ts";
import { builtInRulebook, type Rulebook } from "./rulebook/rulebook.ts";
import { sectionsOf } from "./rulebook/shelf.ts";
import { settingsSchema } from "./scenario-schema.ts";
import { formsOf, type Schema } from "./schema/form.ts";
import { folded, lookUp, spelt } from "./spelling.ts";

// One scenario can be played under several rulebooks. What only another of them knows is left out, with a notice.

type Keys = readonly string[];

/** `{ seafaring: cog, sailing: small-cog }`, anywhere but among the names of fleets and ships. */
function isByRuleSet(value: unknown, keys: Keys): boolean {
  const names = keysOf(asMap(value));
  const holdsNames = keys.length < 2 || folded(keys[keys.length - 1]) === "ships";
  return !holdsNames && names.length > 0 && names.every((name) => spelt(name, RULE_SET_NAMES));
}

/** Whether an entry gives all that a new one needs, and so leans on no rulebook. */
function standsAlone(ruleSet: RuleSet, scenario: Document, keys: Keys): boolean {
  const forms = schemasAt(settingsSchema(ruleSet), scenario, keys).flatMap(formsOf);
  return forms.some(
    (form) =>
      form.kind !== "keys" ||
      Object.entries(form.shape).every(
        ([key, part]) => part._zod.optin || lookUp(scenario, ...keys, key) !== undefined,
      ),
  );
}

/** Whether a house rule changes an entry, such as a type of ship, that only `other` has. */
function changesEntryOf(other: RuleSet, rulebook: Rulebook, scenario: Document, keys: Keys): boolean {
  const [, section, name] = keys;
  const likeOf = (entry: unknown): unknown => lookUp(scenario, "rules", section, String(entry), "like");
  const line = [name];
  for (let like = likeOf(name); like && line.length <= LIMITS.extends; like = likeOf(like)) line.push(String(like));
  const root = line[line.length - 1];
  const has = ({ figures }: Rulebook): boolean => lookUp(figures.written, section, root) !== undefined;
  return (
    !has(rulebook) && has(builtInRulebook(other)) && !standsAlone(rulebook.ruleSet, scenario, ["rules", section, root])
  );
}

/** Whether `other` can use the value at these keys, and `rulebook` cannot. */
function isOnlyFor(other: RuleSet, rulebook: Rulebook, scenario: Document, keys: Keys, isKnown: boolean): boolean {
  const { ruleSet } = rulebook;
  const [section, key] = keys;
  const isLeg = section === "voyage" && folded(key) === "legs" && keys.length === 4;
  if ((section === "conditions" && folded(key) === "season") || (isLeg && folded(keys[3]) === "season"))
    return !sectionsOf(ruleSet).includes("seasons") && sectionsOf(other).includes("seasons");
  if (section === "rulings" && keys.length === 2) {
    const choice = String(lookUp(scenario, ...keys));
    const offers = ({ rulings }: RuleSet): boolean => lookUp(rulings, key, "choices", choice) !== undefined;
    return !offers(ruleSet) && offers(other);
  }
  if (section === "voyage" && folded(key) === "encounters" && keys.length === 3) {
    const has = ({ written }: Rulebook["figures"]): boolean => lookUp(written, "encounters", keys[2]) !== undefined;
    const isOwn = has(rulebook.figures) || lookUp(scenario, "rules", "encounters", keys[2]) !== undefined;
    return !isOwn && has(builtInRulebook(other).figures);
  }
  if (!isKnown) return schemasAt(settingsSchema(other), scenario, keys).length > 0;
  return section === "rules" && keys.length === 3 && changesEntryOf(other, rulebook, scenario, keys);
}

const kept = new WeakMap<object, { rulebook: Rulebook; at: string; value: unknown; notices: readonly string[] }>();

/** The part of a scenario that this rulebook can play. Maps that were sifted for an earlier cell are not sifted again. */
export function forThisRuleSet(scenario: Document, rulebook: Rulebook, notices: string[]): Document {
  const { name } = rulebook.ruleSet;
  const others = RULE_SETS.filter((other) => other !== rulebook.ruleSet);

  function keep(value: unknown, keys: Keys, schemas: readonly Schema[]): unknown {
    const other =
      keys.length > 1 && others.find((other) => isOnlyFor(other, rulebook, scenario, keys, schemas.length > 0));
    if (other) {
      const what = keys[0] === "rulings" ? `${keys.join(".")}: ${shown(value)}` : keys.join(".");
      notices.push(`${what} is ignored under ${name}; only ${other.name} knows it.`);
      return undefined;
    }
    if (isByRuleSet(value, keys)) return lookUp(value, name);
    if (typeof value !== "object" || value === null || keys[0] === "tactics") return value;
    const at = keys.join(".");
    let before = kept.get(value);
    if (before?.rulebook !== rulebook || before.at !== at) {
      const from = notices.length;
      const forms = holders(schemas, value);
      const result = withValues(value, (entry, key) => keep(entry, [...keys, key], schemasUnder(forms, key)));
      before = { rulebook, at, value: result, notices: notices.splice(from) };
      kept.set(value, before);
    }
    notices.push(...before.notices);
    return before.value;
  }

  return asMap(keep(scenario, [], [settingsSchema(rulebook.ruleSet)]));
}
