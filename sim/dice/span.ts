import { DiceError } from "./expression.ts";

/** The totals that one row of a table covers. An open end is infinite. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const NUMBER = String.raw`(-?\d{1,9})`;
const BETWEEN = new RegExp(`^${NUMBER}(?: ?(?:-|to|\\.\\.) ?${NUMBER})?$`);
const OR_MORE = new RegExp(`^${NUMBER} ?(?:\\+|(?:or|and) (?:more|higher|above|over|up))$`);
const OR_LESS = new RegExp(`^${NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under))$`);
const BOUND = new RegExp(`^(<=?|>=?|≤|≥|up to) ?${NUMBER}$`);

/** The books write a percentile roll of 100 as `00`. */
function total(digits: string): number {
  return digits === "00" ? 100 : Number(digits) + 0;
}

/** Reads a row's rolls as the books print them: `7`, `01-05`, `96-00`, `17+`, `6 or less`. */
export function parseSpan(text: string): Span {
  const plain = text
    .trim()
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ");
  const [, sign, bound] = BOUND.exec(plain) ?? [];
  if (sign?.match(/[>≥]/)) return { from: total(bound) + Number(sign === ">"), to: Infinity };
  if (sign) return { from: -Infinity, to: total(bound) - Number(sign === "<") };
  const [, least] = OR_MORE.exec(plain) ?? [];
  if (least) return { from: total(least), to: Infinity };
  const [, most] = OR_LESS.exec(plain) ?? [];
  if (most) return { from: -Infinity, to: total(most) };
  const [, from, to = from] = BETWEEN.exec(plain) ?? [];
  if (!from) throw new DiceError(`"${text}" is not a roll; write one like 7, 2-5, 96-00, 17+ or 6 or less`);
  if (total(from) > total(to)) throw new DiceError(`"${text}" runs backwards; put the lower roll first`);
  return { from: total(from), to: total(to) };
}

export function formatSpan({ from, to }: Span): string {
  if (from === -Infinity) return `${to} or less`;
  if (to === Infinity) return `${from}+`;
  return from === to ? `${from}` : `${from}-${to}`;
}
