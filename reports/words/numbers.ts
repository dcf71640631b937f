import { format } from "d3-format";
import type { Estimate, MeasureInfo } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";

export type Unit = Pick<MeasureInfo, "kind" | "unit">;

export const RATE: Unit = { kind: "rate" };
export const AMOUNT: Unit = { kind: "amount" };

/** An estimate with its words. It can stand in a table as it is. */
export interface Reading extends Estimate {
  readonly kind: Unit["kind"];
  readonly value: number;
  /** "61.2%" */
  readonly text: string;
  /** "60.9% to 61.5%" */
  readonly interval: string;
}

const MOST_PLACES = 6;
const FIXED = Array.from({ length: MOST_PLACES + 1 }, (_, places) => format(`,.${places}f`));

/** A number that is known exactly: a count, a setting, a percentile. */
export const exact: (value: number) => string = format(",.12~g");

function fixed(value: number, places: number): string {
  if (places >= 0) return FIXED[Math.min(places, MOST_PLACES)](value);
  const step = 10 ** -places;
  return FIXED[0](Math.round(value / step) * step);
}

/** The decimal place of a number's first digit: 1 for 0.3, -1 for 30. */
function firstPlace(value: number): number {
  return -Math.floor(Math.log10(Math.abs(value)));
}

/** The last digit worth showing is the first that the interval leaves in doubt. */
function placesKnown({ mean, low, high }: Estimate, scale: number): number {
  const margin = ((high - low) / 2) * scale;
  if (margin > 0) return Math.max(firstPlace(margin), scale === 1 ? firstPlace(mean || 1) : 0, -9);
  return Number.isInteger(mean * scale) ? 0 : 2;
}

/** Never rounds what is merely rare to 0%, or what is merely likely to 100%. */
function percent(rate: number, places: number): string {
  const toEnd = Math.min(Math.abs(rate), Math.abs(1 - rate)) * 100;
  if (toEnd < 1e-9) return `${fixed(rate * 100, 0)}%`;
  return `${fixed(rate * 100, Math.max(places, firstPlace(toEnd)))}%`;
}

/** A rare event is measured more finely than an even chance. This is the wider interval, so that a run's rates match. */
function asIfEven({ low, high }: Estimate): Estimate {
  const middle = (low + high) / 2;
  const margin = high > low ? (high - low) / 4 / Math.sqrt(middle * (1 - middle)) : 0;
  return { mean: middle, low: middle - margin, high: middle + margin };
}

export function reading(estimate: Estimate, { kind }: Unit): Reading {
  const { mean, low, high } = estimate;
  const places = placesKnown(estimate, kind === "rate" ? 100 : 1);
  const show = kind === "rate" ? percent : fixed;
  const text = show(
    mean,
    kind === "rate" ? Math.min(places, Math.max(placesKnown(asIfEven(estimate), 100), 1)) : places,
  );
  return { kind, mean, low, high, value: mean, text, interval: `${show(low, places)} to ${show(high, places)}` };
}

/** A difference, signed. That of two rates is in percentage points. */
export function change(estimate: Estimate, { kind }: Unit, mostPlaces = MOST_PLACES): Reading {
  const { mean, low, high } = estimate;
  const scale = kind === "rate" ? 100 : 1;
  const places = high > low ? firstPlace(((high - low) / 2) * scale) : placesKnown(estimate, scale);
  const show = (value: number): string => {
    const digits = fixed(value * scale, Math.min(kind === "rate" ? Math.max(places, 0) : places, mostPlaces));
    return value > 0 && /[1-9]/.test(digits) ? `+${digits}` : digits;
  };
  return { kind, mean, low, high, value: mean, text: show(mean), interval: `${show(low)} to ${show(high)}` };
}

/** A share in a sentence: whole percents, unless that would hide it. */
export function share(rate: number): string {
  return percent(rate, 0);
}

/** A share that was given, not measured: a bound, a precision. */
export function exactShare(rate: number): string {
  return `${exact(rate * 100)}%`;
}

/** A number in a sentence: two digits, or three from 100 up, and never more than are known. */
export function roughly(estimate: Estimate | number, unit: Unit = AMOUNT): string {
  const mean = typeof estimate === "number" ? estimate : estimate.mean;
  if (unit.kind === "rate") return share(mean);
  if (mean === 0) return "0";
  const wanted = firstPlace(mean) + (Math.abs(mean) < 100 ? 1 : 2);
  const known = typeof estimate === "number" ? wanted : placesKnown(estimate, 1);
  return fixed(mean, Math.min(wanted, known))
    .replace(/(\.\d*?)0+$/, "$1")
    .replace(/\.$/, "");
}

export function withUnit(number: string, unit = ""): string {
  return `${number} ${number === "1" ? unit.replace(/s$/, "").replace("people", "person") : unit}`.trim();
}

/** What a difference is counted in. */
export function changeUnit(unit: Unit): string {
  return unit.kind === "rate" ? "points" : (unit.unit ?? "");
}

/** The size of a difference in a sentence: "3.2 points", "0.4 days". */
export function gap(difference: Estimate | number, unit: Unit): string {
  const scale = unit.kind === "rate" ? 100 : 1;
  const size =
    typeof difference === "number"
      ? roughly(Math.abs(difference) * scale)
      : roughly({
          mean: Math.abs(difference.mean) * scale,
          low: difference.low * scale,
          high: difference.high * scale,
        });
  return withUnit(size, changeUnit(unit));
}

/** The most that something could be off by, rounded up: "0.7 points". */
export function bound(size: number, unit: Unit): string {
  const scale = unit.kind === "rate" ? 100 : 1;
  if (size === 0) return gap(0, unit);
  const step = 10 ** -(firstPlace(size * scale) + (size * scale < 1 ? 0 : 1)) / scale;
  return gap(Math.ceil(size / step - 1e-9) * step, unit);
}

/** A mean in a sentence, with its unit: "61.2%", "12 rounds". */
export function quantity(estimate: Estimate, unit: Unit): string {
  return unit.kind === "rate" ? reading(estimate, unit).text : withUnit(roughly(estimate), unit.unit);
}

/** "all 300 fights". */
export function allOf(count: number, noun: string): string {
  if (count === 1) return `the only ${noun}`;
  return count === 2 ? `both ${noun}s` : `all ${counted(count, noun)}`;
}
