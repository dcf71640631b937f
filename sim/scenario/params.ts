import { grouped } from "../words/numbers.ts";
import { asMap, type Document, keysOf, withValues } from "./document.ts";
import { LIMITS } from "./limits.ts";
import type { Fault } from "./rule-set.ts";
import { hint, spelt } from "./spelling.ts";

const WHOLE = /^\$([\p{L}_][\p{L}\p{N}_.-]*)$/u;
const WITHIN = /\$([\p{L}\p{N}_-]+)/gu;
const LONGEST_TEXT = 10_000;

/** The param that a value such as `$guards` names. */
export function paramNamed(value: unknown, params: Document): string | undefined {
  return typeof value === "string" && value.startsWith("$") ? spelt(value.slice(1), keysOf(params)) : undefined;
}

/** `section` of a scenario with each `$name` filled in, alone or within text such as `2d6 x $step`. */
export function withParams(scenario: Document, section: string, faults: Fault[]): unknown {
  const params = asMap(scenario.params);
  const names = keysOf(params);
  let expanded = 0;

  function expand(name: string, keys: string[], using: readonly string[]): unknown {
    if (!using.includes(name) && using.length < LIMITS.nesting) return fill(params[name], keys, [...using, name]);
    faults.push({ keys, message: `$${name} refers to itself, or through too many others; give it a value` });
    return `$${name}`;
  }

  function fill(value: unknown, keys: string[], using: readonly string[]): unknown {
    if (using.length > 0 && ++expanded >= LIMITS.values) {
      if (expanded === LIMITS.values)
        faults.push({ keys: [section], message: `params expand to more than ${grouped(LIMITS.values)} values` });
      return "";
    }
    if (typeof value !== "string") return withValues(value, (entry, key) => fill(entry, [...keys, key], using));
    if (!value.includes("$")) return value;
    const name = paramNamed(value, params);
    if (name !== undefined) return expand(name, keys, using);
    const filled = value.replace(WITHIN, (reference, word: string) => {
      // In `$bonus-1`, the name may stop at any hyphen.
      const [longest] = names.filter((known) => `${word}-`.startsWith(`${known}-`)).sort((a, b) => b.length - a.length);
      const part = longest === undefined ? null : expand(longest, keys, using);
      return typeof part === "object" ? reference : `${part}${word.slice(longest.length)}`.slice(0, LONGEST_TEXT);
    });
    if (filled === value && WHOLE.test(value) && section !== "title") {
      const fix = names.length > 0 ? hint(value.slice(1), names) : `add params: { ${value.slice(1)}: ... }`;
      faults.push({ keys, message: `${value} is not among the params; ${fix}` });
    }
    return filled;
  }

  return fill(scenario[section], [section], []);
}
