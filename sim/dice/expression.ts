import { certain, combined, type Distribution, fairDie, mapped } from "./distribution.ts";

const MOST_DICE = 100;
const MOST_SIDES = 10_000;
/** The most different totals that one expression may have. */
const MOST_TOTALS = 10_000;
const LARGEST_TOTAL = 100_000_000;
const LONGEST = 100;
const MOST_PAIRS = 2_000_000;

/** Says what is wrong with a dice expression, or with the rolls of a table's row. */
export class DiceError extends Error {}

const TOKEN = /(\d*)d(\d+|%)|\d{1,3}(?:,\d{3})+(?!\d)|\d+|\S/g;

/** The exact odds of an expression such as `2d6`, `1D6 + 1`, `d8+d12`, `(1d4+1) x 100` or `3`. */
export function parseDice(text: string): Distribution {
  if (text.length > LONGEST) throw new DiceError(`a dice expression may have at most ${LONGEST} characters`);
  const tokens = [
    ...text
      .toLowerCase()
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replace(/[*×]/g, "x")
      .replace(/\s*d\s*/g, "d")
      .replace(/^\s*\+/, "")
      .matchAll(TOKEN),
  ];
  let at = 0;
  let dice = 0;

  function refuse(why: string): never {
    throw new DiceError(`"${text}" ${why}`);
  }

  function malformed(): never {
    refuse("is not a dice expression; write one like 2d6, 1d8+1 or 2d6 x 300");
  }

  function takes(symbol: string): boolean {
    const found = tokens[at]?.[0] === symbol;
    if (found) at++;
    return found;
  }

  function joined(first: Distribution, second: Distribution, join: (a: number, b: number) => number): Distribution {
    const result = first.length * second.length <= MOST_PAIRS && combined(first, second, join);
    if (!result || result.length > MOST_TOTALS) refuse(`has too many different totals; the most is ${MOST_TOTALS}`);
    return result;
  }

  function rolled(count: number, sides: number): Distribution {
    dice += count;
    if (count < 1 || dice > MOST_DICE) refuse(`must roll from 1 to ${MOST_DICE} dice`);
    if (sides < 1 || sides > MOST_SIDES) refuse(`needs dice with 1 to ${MOST_SIDES} sides`);
    const die = fairDie(sides);
    let total = die;
    for (let thrown = 1; thrown < count; thrown++) total = joined(total, die, (a, b) => a + b);
    return total;
  }

  function factor(): Distribution {
    if (takes("(")) {
      const inner = sum();
      return takes(")") ? inner : malformed();
    }
    const [token, count, sides] = tokens[at++] ?? malformed();
    if (sides) return rolled(Number(count || 1), sides === "%" || sides === "00" ? 100 : Number(sides));
    return /^\d/.test(token) ? certain(Number(token.replaceAll(",", ""))) : malformed();
  }

  function product(): Distribution {
    const [diceBefore, first] = [dice, at];
    let total = factor();
    while (takes("x")) total = joined(total, factor(), (a, b) => a * b);
    // Gamers read 1d4+1 x 10 as (1d4+1) x 10, and arithmetic does not.
    const multiplied = tokens[first + 1]?.[0] === "x";
    if (multiplied && diceBefore > 0 && dice === diceBefore) refuse("could be read two ways; add brackets");
    return total;
  }

  function sum(): Distribution {
    let total = takes("-") ? mapped(product(), (value) => 0 - value) : product();
    for (;;) {
      if (takes("+")) total = joined(total, product(), (a, b) => a + b);
      else if (takes("-")) total = joined(total, product(), (a, b) => a - b);
      else return total;
    }
  }

  const total = sum();
  if (at < tokens.length) malformed();
  if (!total.every(([value]) => Math.abs(value) <= LARGEST_TOTAL))
    refuse(`can pass ${LARGEST_TOTAL}, the largest total`);
  return total;
}
