import type { z } from "zod";
import { DiceError } from "../../dice/expression.ts";
import { rollOf } from "../../dice/roll.ts";
import { type Document, entriesOf, isMap, keysOf, shown } from "../document.ts";
import type { Draw } from "../setup.ts";
import { folded } from "../spelling.ts";
import { expected, type Reading, read } from "./form.ts";
import { readFigure, TWO_READINGS } from "./numbers.ts";

export const DICE_WORDS = "dice, such as 2d6+1";

/** Whether a designer meant this as a draw. It may yet be a faulty one. */
export function looksDrawn(written: unknown): written is Document {
  return isMap(written) && keysOf(written).some((key) => folded(key) === "roll" || folded(key) === "pick");
}

/** Gives a `DiceError` as a fault. */
export function tryDice<Result>(work: () => Result, reading: Reading, ...path: string[]): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return reading.fault(error.message, ...path);
  }
}

/** Gives one spelling for each expression, so that `1D6 + 1` and `1d6+1` give the same results. */
export function readDice(written: unknown, reading: Reading, ...path: string[]): string | undefined {
  if ((typeof written !== "string" && typeof written !== "number") || TWO_READINGS.test(String(written)))
    return reading.fault(expected(DICE_WORDS, written), ...path);
  if (!tryDice(() => rollOf(String(written)), reading, ...path)) return undefined;
  return String(written)
    .toLowerCase()
    .replace(/[\s,]/g, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/[x*×]/g, " x ");
}

function readRoll<Value>(value: z.ZodType<Value>, written: unknown, reading: Reading): Draw<Value> {
  const roll = readDice(written, reading, "roll");
  for (const [total] of roll ? rollOf(roll).distribution : []) {
    const outcome = read(value, total);
    if (outcome.faults.length > 0) return reading.fault(`${roll} can roll ${total}: ${outcome.faults[0].message}`);
    if (outcome.value !== total) return reading.fault("a roll gives a number; use pick for this");
  }
  return { roll: roll as string };
}

function readPick<Value>(value: z.ZodType<Value>, written: unknown, reading: Reading): Draw<Value> {
  if (Array.isArray(written) && written.length > 0)
    return { pick: written.map((option, at) => [reading.part(value, option, "pick", at), 1]) };
  if (!isMap(written))
    return reading.fault(expected("values with their weights, such as { a: 3, b: 1 }, or a list", written), "pick");
  const options = entriesOf(written).map(([option, weight]) => {
    const { value: size = -1, percent = false } = readFigure(weight) ?? {};
    if (size < 0 || size > 1e12) reading.fault(expected("a weight of 0 or more", weight), "pick", option);
    return { option: reading.part(value, option, "pick", option), size, percent };
  });
  if (reading.faults > 0) return { pick: [] };
  const total = options.reduce((sum, { size }) => sum + size, 0);
  if (total === 0) reading.fault("needs a value with a weight above 0", "pick");
  else if (options.some(({ percent }) => percent) && Math.abs(total - 100) > 1)
    reading.fault(`the chances add up to ${total}%; make them 100%, or give plain weights`, "pick");
  return { pick: options.filter(({ size }) => size > 0).map(({ option, size }) => [option, size]) };
}

export function readDraw<Value>(value: z.ZodType<Value>, written: Document, reading: Reading): Draw<Value> {
  const [key, other] = keysOf(written);
  if (other !== undefined)
    return reading.fault(`a draw has only roll or only pick, but this has ${shown(key)} and ${shown(other)}`);
  return (folded(key) === "roll" ? readRoll : readPick)(value, written[key], reading);
}
