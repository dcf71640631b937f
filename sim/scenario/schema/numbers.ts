import type { z } from "zod";
import { shown } from "../document.ts";
import { expected, type JsonSchema, reader } from "./form.ts";

export interface Figure {
  readonly value: number;
  readonly percent: boolean;
}

const GROUPED = /^[-+]?[1-9]\d{0,2}([,_' ])\d{3}(?:\1\d{3})*(?:\.\d+)?$/;
const DECIMAL = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
const FRACTION = /^([-+]?)(?:(\d+) )?(\d+) ?\/ ?(\d+)$/;
/** `1.500` is one and a half to some and fifteen hundred to others, and the books' `00` is 100. */
export const TWO_READINGS = /^(?:[1-9]\d{0,2}\.\d\d0|00)$/;

/** Reads `1,000`, `1_000_000`, `1e6`, `45%`, `1/2` or `1½`. */
export function readFigure(written: unknown): Figure | undefined {
  if (typeof written === "number") return Number.isFinite(written) ? { value: written, percent: false } : undefined;
  if (typeof written !== "string" || TWO_READINGS.test(written.trim())) return undefined;
  const typed = written
    .replace(/[¼-¾⅐-⅞]/, " $&")
    .normalize("NFKC")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace("\u2044", "/")
    .replace(/\s+/g, " ")
    .trim();
  const text = typed.replace(/ ?%$/, "");
  const [fraction, sign, units = 0, above, below] = FRACTION.exec(text) ?? [];
  let value = Number.NaN;
  if (fraction) value = Number(`${sign}1`) * (Number(units) + Number(above) / Number(below));
  else if (GROUPED.test(text)) value = Number(text.replace(/[,_' ]/g, ""));
  else if (DECIMAL.test(text)) value = Number(text);
  return Number.isFinite(value) ? { value, percent: text !== typed } : undefined;
}

/** A percentage as a fraction, with no trace of binary rounding: 0.07% is 0.0007. */
export function fractionOf({ value, percent }: Figure): number {
  return percent ? Number((value / 100).toPrecision(15)) : value;
}

function likelyFix(written: unknown): string {
  const text = typeof written === "string" ? written.trim() : "";
  if (text === "00") return "; write 0 or 100";
  if (TWO_READINGS.test(text)) return `; it has two readings, so write ${text.replace(".", "")} or ${Number(text)}`;
  if (/^-?\d+,\d+ ?%?$/.test(text) && !readFigure(text)) return `; for a decimal, write ${text.replace(",", ".")}`;
  if (/^[\s(]*\d*d[\d%]/i.test(text)) return `; to roll it for each trial, write { roll: ${text} }`;
  const [, thousands] = /^(\d+(?:\.\d{1,3})?) ?k$/i.exec(text) ?? [];
  if (thousands) return `; write ${Math.round(Number(thousands) * 1000)}`;
  const [, digits] = /^([\d,.]+) ?\p{L}+\.?$/u.exec(text) ?? [];
  return digits && readFigure(digits) ? "; write the number with no unit" : "";
}

/** `take` gives the value, or the fix for a figure that will not do, or nothing if `words` say enough. */
export function figure(
  words: string,
  json: JsonSchema,
  take: (figure: Figure) => number | string | false,
): z.ZodType<number> {
  const typed: JsonSchema = { type: "string", pattern: "^[-+−–]?[\\d.¼-¾][\\d.,_ /eE+%¼-¾-]*$" };
  return reader({ kind: "plain", words, json: { anyOf: [json, typed] } }, (written, reading) => {
    const found = readFigure(written);
    const taken = found ? take(found) : false;
    // A modifier has a sign. Before anything else, a plus is likely to mean "more than now".
    const [, size] = (Number(json.minimum) >= 0 && /^\s*\+(.+)/.exec(String(written))) || [];
    if (found && size)
      return reading.fault(
        `${shown(written)} could mean ${size}, or ${size} more; write the whole value, with no sign`,
      );
    if (typeof taken === "number") return taken + 0;
    return reading.fault(taken ? `${shown(written)} ${taken}` : expected(words, written) + likelyFix(written));
  });
}
