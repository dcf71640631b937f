import { combined, type Distribution, mapped, meanOf } from "../../dice/distribution.ts";
import { DiceError, parseDice } from "../../dice/expression.ts";
import { columns } from "../../words/columns.ts";
import { grouped } from "../../words/numbers.ts";
import { either } from "../../words/phrases.ts";
import { printable } from "../../words/printable.ts";
import { shown } from "../document.ts";
import { inputError } from "../layer.ts";
import { RULE_SET_NAMES } from "../rule-sets.ts";
import { originOf, rulesPath } from "../rulebook/figures.ts";
import { read } from "../schema/form.ts";
import { folded, hint } from "../spelling.ts";
import { whole } from "../values.ts";
import { openRules, tablesOf } from "./open-rules.ts";
import { inWays, percent, signed, tableOdds } from "./table-odds.ts";

const MOST_PAIRS = 4_000_000;
const DICE_ONLY = /^[\d\sdx×*%(),+\p{Pd}\u2212]*$/iu;
const CONTEST = /^(.+?)\s*(\bv(?:s\.?|ersus)?\s|\bagainst\b|>=|<=|[<>=≥≤])\s*(.+)$/i;
const TABLE = /^(.+?)\s*([-+−–]\s*\d+)?$/s;

type Test = (a: number, b: number) => boolean;

const TESTS: Readonly<Record<string, Test>> = {
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "=": (a, b) => a === b,
  "<=": (a, b) => a <= b,
  "<": (a, b) => a < b,
};

function readModifier(typed: unknown): number {
  const { value, faults } = read(whole(-10_000, 10_000), typeof typed === "string" ? typed.replace(/\s/g, "") : typed);
  if (faults.length > 0) throw inputError([`--modifier: ${faults[0].message}`]);
  return value;
}

function rolled(dice: string, modifier = 0): Distribution {
  return mapped(parseDice(dice), (total) => total + modifier);
}

function runningSums(totals: Distribution): number[] {
  let sum = 0;
  return totals.map(([, chance]) => {
    sum += chance;
    return sum;
  });
}

function diceOdds(dice: string, modifier: number): string {
  const totals = rolled(dice, modifier);
  const [least, most] = [totals[0][0], totals[totals.length - 1][0]].map(grouped);
  const [atMost, atLeast] = [runningSums(totals), runningSums(totals.toReversed()).reverse()];
  const rows = totals.map(([total, chance], at) => [
    grouped(total),
    percent(chance),
    inWays(chance, dice),
    percent(atLeast[at]),
    percent(atMost[at]),
  ]);
  const heading = `${dice}${signed(modifier)}: from ${least} to ${most}, mean ${grouped(Number(meanOf(totals).toFixed(4)))}`;
  return `${printable(heading)}\n\n${columns([["total", "chance", "ways", "at least", "at most"], ...rows])}`;
}

/** The modifier goes to the first roll. */
function contestOdds([, first, sign, second]: RegExpExecArray, modifier: number): string {
  const [ours, theirs] = [rolled(first, modifier), rolled(second)];
  if (ours.length * theirs.length > MOST_PAIRS) throw new DiceError("these two rolls have too many pairs of totals");
  function figures(holds: Test): string[] {
    const chance = meanOf(combined(ours, theirs, (a, b) => Number(holds(a, b))));
    return [percent(chance), inWays(chance, `${first} ${second}`)];
  }
  const name = `${first}${signed(modifier)}`;
  const test = TESTS[sign.replace("≥", ">=").replace("≤", "<=")];
  if (test) {
    const [chance, ways] = figures(test);
    return printable(`${name} ${sign} ${second}: ${chance}${ways && ` (${ways})`}`);
  }
  const rows = [
    ["first wins", ...figures(TESTS[">"])],
    ["  with at least double", ...figures((a, b) => a > b && a >= 2 * b)],
    ["tie", ...figures(TESTS["="])],
    ["second wins", ...figures(TESTS["<"])],
    ["  with at least double", ...figures((a, b) => b > a && b >= 2 * a)],
  ];
  return `${printable(`${name} against ${second}`)}\n\n${columns([["", "chance", "ways"], ...rows])}`;
}

/** A table goes by any end of its path, with its rulebook in front if need be: `ram`, `seafaring.tables.ram`. */
function namedTableOdds(typed: string, modifier: number, references: readonly string[]): string {
  const tables = references.flatMap((reference) => {
    const { rulebook, edition } = openRules(reference);
    return tablesOf(edition).map((keys) => {
      const ends = keys.map((_, at) => keys.slice(at).join("."));
      const names = [...ends, rulesPath(keys), ...ends.map((end) => `${rulebook.ruleSet.name}.${end}`)];
      return { rulebook, edition, keys, names: names.map(folded), full: `${rulebook.ruleSet.name}.${ends[0]}` };
    });
  });
  const called = (name: string): typeof tables =>
    tables.filter(({ names }) => names.includes(folded(name)) || names.includes(folded(name.replace(/[ /:]/, "."))));
  const [, stem, suffix = "0"] = TABLE.exec(typed) ?? [];
  const [found, total] =
    called(typed).length > 0 ? [called(typed), modifier] : [called(stem), modifier + readModifier(suffix)];
  if (found.length === 0) {
    const fix = hint(stem, [...new Set(tables.map(({ keys }) => keys[keys.length - 1]))]);
    throw inputError([`${shown(typed)} is neither dice, such as 2d6+1, nor a table; ${fix}`]);
  }
  if (found.length > 1)
    throw inputError([`${shown(typed)} could be ${either(found.map(({ full }) => full))}; name one`]);
  const [{ rulebook, edition, keys }] = found;
  const heading = `${rulebook.title}: ${rulesPath(keys)} (${originOf(rulebook, edition, keys)})`;
  return `${printable(heading)}\n\n${tableOdds(edition, keys, total)}`;
}

/** The exact odds of dice, of one roll against another, or of a table's rows. */
export function tellOdds(question: string, typedModifier?: string, rulebook?: string): string {
  const typed = question.trim();
  const modifier = readModifier(typedModifier ?? 0);
  const contest = CONTEST.exec(typed);
  try {
    if (contest) return contestOdds(contest, modifier);
    if (DICE_ONLY.test(typed) || /^\d/.test(typed)) return diceOdds(typed, modifier);
  } catch (error) {
    throw error instanceof DiceError ? inputError([error.message]) : error;
  }
  return namedTableOdds(typed, modifier, rulebook ? [String(rulebook)] : RULE_SET_NAMES);
}
