import { asMap, type Document, isMap, keysOf, shown, withValues } from "./document.ts";
import { schemasAt } from "./path.ts";
import type { RuleSet } from "./rule-set.ts";
import { RULE_SET_NAMES, RULE_SETS } from "./rule-sets.ts";
import { builtInRulebook, type Rulebook } from "./rulebook/rulebook.ts";
import { sectionsOf } from "./rulebook/shelf.ts";
import { settingsSchema } from "./scenario-schema.ts";
import { looksDrawn } from "./schema/draw.ts";
import { folded, lookUp, spelt } from "./spelling.ts";

// One scenario can be played under several rulebooks. What only another of them knows is left out, with a notice.

/** `{ seafaring: cog, sailing: small-cog }`. Its values are never plain maps, which tells it from a map of names. */
function isByRuleSet(value: unknown): value is Document {
  const keys = keysOf(asMap(value));
  const isChoice = (entry: unknown): boolean => !isMap(entry) || looksDrawn(entry);
  return keys.length > 0 && keys.every((key) => spelt(key, RULE_SET_NAMES) && isChoice(asMap(value)[key]));
}

/** Whether the other rulebook has every figure that this override names. */
function fits(override: unknown, figure: unknown): boolean {
  if (figure === undefined) return false;
  if (!isMap(override) || !isMap(figure)) return true;
  return keysOf(override).every((key) =>
    folded(key) === "like" ? true : folded(key) === "rows" ? !!figure.rows : fits(override[key], lookUp(figure, key)),
  );
}

function hasKey(ruleSet: RuleSet, scenario: Document, keys: readonly string[]): boolean {
  return schemasAt(settingsSchema(ruleSet), scenario, keys).length > 0;
}

/** Whether `other` can use the value at these keys, and `rulebook` cannot. */
function onlyFor(other: RuleSet, rulebook: Rulebook, scenario: Document, keys: readonly string[]): boolean {
  const { ruleSet } = rulebook;
  const [section, ...under] = keys;
  const value = lookUp(scenario, ...keys);
  if (section === "rules") {
    const entry = asMap(value);
    const like = lookUp(entry, "like");
    const model = like === undefined ? under : [...under.slice(0, -1), String(like)];
    if (lookUp(rulebook.figures.written, ...model) !== undefined || folded(under.at(-1) ?? "") === "rows") return false;
    const figure = lookUp(builtInRulebook(other).figures.written, ...model);
    const known = hasKey(ruleSet, scenario, keys);
    const isWhole =
      isMap(figure) && like === undefined && keysOf(entry).every((key) => hasKey(ruleSet, scenario, [...keys, key]));
    return (
      fits(value, figure) && (!known || (isMap(figure) && !(isWhole && keysOf(entry).length >= keysOf(figure).length)))
    );
  }
  if (section === "conditions" && folded(under[0]) === "season")
    return !sectionsOf(ruleSet).includes("seasons") && sectionsOf(other).includes("seasons");
  if (section === "rulings" && under.length === 1) {
    const offers = ({ rulings }: RuleSet): boolean => lookUp(rulings, under[0], "choices", String(value)) !== undefined;
    return !offers(ruleSet) && offers(other);
  }
  return !hasKey(ruleSet, scenario, keys) && hasKey(other, scenario, keys);
}

const kept = new WeakMap<object, { rulebook: Rulebook; at: string; value: unknown; notices: readonly string[] }>();

/** The part of a scenario that this rulebook can play. */
export function forThisRuleSet(scenario: Document, rulebook: Rulebook, notices: string[]): Document {
  const { name } = rulebook.ruleSet;
  const others = RULE_SETS.filter((other) => other !== rulebook.ruleSet);

  function keep(value: unknown, keys: readonly string[]): unknown {
    const other = keys.length > 1 && others.find((other) => onlyFor(other, rulebook, scenario, keys));
    if (other) {
      const what = keys[0] === "rulings" ? `${keys.join(".")}: ${shown(value)}` : keys.join(".");
      notices.push(`${what} is ignored under ${name}; only ${other.name} knows it.`);
      return undefined;
    }
    if (keys.length > 1 && isByRuleSet(value)) return lookUp(value, name);
    if (typeof value !== "object" || value === null || keys[0] === "tactics") return value;
    const at = keys.join(".");
    let before = kept.get(value);
    if (before?.rulebook !== rulebook || before.at !== at) {
      const from = notices.length;
      const result = withValues(value, (entry, key) => keep(entry, [...keys, key]));
      before = { rulebook, at, value: result, notices: notices.splice(from) };
      kept.set(value, before);
    }
    notices.push(...before.notices);
    return before.value;
  }

  return asMap(keep(scenario, []));
}
