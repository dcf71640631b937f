import { z } from "zod";
import { memo } from "../../dice/memo.ts";
import type { Origin } from "../../results/format.ts";
import { asMap, type Document, without } from "../document.ts";
import { faultsError, type Layer } from "../layer.ts";
import { withoutNulls } from "../merge.ts";
import type { RuleSet } from "../rule-set.ts";
import { rulingsOf } from "../scenario-schema.ts";
import { read } from "../schema/form.ts";
import { byShape, choice, entries, keys, text } from "../values.ts";
import { builtInDocument } from "./built-in.ts";
import { Edition } from "./edition.ts";

/** What a rulebook says besides its figures. */
export interface Preface {
  readonly title: string;
  readonly sources: readonly string[];
  readonly rulings: Readonly<Record<string, string>>;
  /** From path patterns. A later line overrides an earlier one. */
  readonly origins: Readonly<Record<string, Origin>>;
}

export interface Rulebook extends Preface {
  readonly ruleSet: RuleSet;
  readonly figures: Edition;
  /** The figures under a scenario's house rules. The same rules give the same object. */
  withRules(rules: Document): Edition;
}

export const prefaceKeys = {
  extends: text().optional().describe("A built-in rulebook's name, or another rulebook file, to build on."),
  title: text().optional().describe("What reports call the rulebook."),
  sources: byShape({ list: z.array(text()), plain: text().transform((only) => [only]) })
    .default([])
    .describe("Credits for its figures."),
  origins: entries(choice(["printed", "recovered", "house"]))
    .default({})
    .describe("Where figures come from, by path. A later line overrides an earlier one."),
};

export const PREFACE_KEYS = [...Object.keys(prefaceKeys), "rulings"];

function rulebookOf(preface: Preface, figures: Edition): Rulebook {
  const { ruleSet, written } = figures;
  let pending: Document;
  const edition = memo(500, (key: string) => (key === "{}" ? figures : new Edition(ruleSet, written, pending)));
  return {
    ...preface,
    ruleSet,
    figures,
    withRules(rules: Document): Edition {
      pending = rules;
      return edition(JSON.stringify(rules));
    },
  };
}

export const builtInRulebook: (ruleSet: RuleSet) => Rulebook = memo(Infinity, (ruleSet: RuleSet) => {
  const document = builtInDocument(ruleSet.name);
  const { title, sources, rulings, origins } = document as unknown as Preface;
  return rulebookOf({ title, sources, rulings, origins }, new Edition(ruleSet, without(document, ...PREFACE_KEYS)));
});

/** A designer's own rulebook. With no `base` it stands alone, and must have every figure of its rule set. */
export function ownRulebook(
  name: string,
  ruleSet: RuleSet,
  document: Document,
  layer: Layer,
  base?: Rulebook,
): Rulebook {
  const schema = keys({ ...prefaceKeys, rulings: rulingsOf(ruleSet).prefault({}) });
  const written = Object.fromEntries(PREFACE_KEYS.map((key) => [key, withoutNulls(document[key])]));
  const { value, faults } = read(schema, written);
  const figures = new Edition(ruleSet, base?.figures.written ?? {}, without(document, ...PREFACE_KEYS));
  if (faults.length + figures.faults.length > 0) throw faultsError([...faults, ...figures.faults], [layer]);
  const builtIn = builtInRulebook(ruleSet);
  // A copy of a built-in rulebook still has its origins, which say nothing of the figures changed since.
  const claimed = Object.entries({ ...base?.origins, ...value.origins }).filter(
    ([pattern, origin]) => builtIn.origins[pattern] !== origin,
  );
  const preface = {
    title: value.title ?? `${(base ?? builtIn).title}, as changed by ${name.split("/").at(-1)}`,
    sources: [...new Set([...(base?.sources ?? []), ...value.sources])],
    rulings: { ...(base ?? builtIn).rulings, ...asMap(value.rulings) } as Preface["rulings"],
    origins: Object.fromEntries(claimed),
  };
  return rulebookOf(preface, figures);
}
