import { entriesOf, isMap } from "../../scenario/document.ts";
import { isDraw } from "../../scenario/draws.ts";
import { InputError } from "../../scenario/input-error.ts";
import { readFigure } from "../../scenario/schema/numbers.ts";
import type { Setup } from "../../scenario/setup.ts";
import { lookUp } from "../../scenario/spelling.ts";
import { type Dial, extremesOf, isLegal } from "../dials.ts";
import type { StudyScenario } from "../study.ts";
import { pointsOf, tidy } from "../sweep.ts";

/** Each number moves by this share of itself either way, and a whole number by at least 1. */
const NUDGE = 0.25;
/** The most values that a number takes on each side of its own. */
const STEPS = 5;

type Found = readonly [path: string, value: unknown];

/** A dial for each number that the scenario touches, kept to what is legal while the others stay as written. */
export function everyNumber(scenario: StudyScenario, base: Setup): Dial[] {
  const figures = scenario.background([base]).figures.map(({ path, value }): Found => [path, value]);
  return [...ownNumbers(scenario, base), ...figures].flatMap(([path, value]) => {
    const dial = isFree(scenario, path) && nudged(scenario, path, value);
    return (dial && legalBeside(scenario, [], dial)) || [];
  });
}

/** The first `most` dials that have room to move, each narrowed so that every combination of them is legal. */
export function legalTogether(scenario: StudyScenario, dials: readonly Dial[], most: number): Dial[] {
  const kept: Dial[] = [];
  for (const dial of dials) {
    const narrowed = kept.length < most && legalBeside(scenario, kept, dial);
    if (narrowed) kept.push(narrowed);
  }
  return kept;
}

/** What a scenario has none of, and the count of a lone ship, can't move by a quarter and stay the same fight. */
function ownNumbers({ source }: StudyScenario, { fleets, engagement, voyage }: Setup): Found[] {
  const ships = fleets.flatMap(({ name: fleet, ships }) =>
    ships.flatMap(({ name, type: _, count, ...rest }) =>
      leaves(`fleets.${fleet}.ships.${name}`, count === 1 ? rest : { count, ...rest }),
    ),
  );
  const params = leaves("params", source.params).filter(([, value]) => readFigure(value));
  const own = [...ships, ...leaves("engagement", engagement), ...leaves("voyage", voyage)];
  return [...params, ...own.filter(([, value]) => typeof value === "number" && value !== 0)];
}

function leaves(path: string, value: unknown): Found[] {
  if (Array.isArray(value)) return value.flatMap((item, at) => leaves(`${path}.${at}`, item));
  if (!isMap(value) || isDraw(value)) return [[path, value]];
  return entriesOf(value).flatMap(([key, inner]) => leaves(`${path}.${key}`, inner));
}

/** A number that a param gives moves with its param. One whose path could mean two things can't be named at all. */
function isFree(scenario: StudyScenario, path: string): boolean {
  try {
    const [keys] = scenario.resolve(path);
    return keys[0] === "params" || !keys.some((_, at) => isParam(lookUp(scenario.source, ...keys.slice(0, at + 1))));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function isParam(written: unknown): boolean {
  return typeof written === "string" && written.startsWith("$");
}

function nudged(scenario: StudyScenario, path: string, written: unknown): Dial | undefined {
  const figure = readFigure(written);
  if (!figure) return undefined;
  const { value, percent } = figure;
  const write = (number: number): unknown => (percent ? `${number}%` : number);
  const reach = Math.abs(value) * NUDGE;
  const takesFractions = (): boolean =>
    [-1, 1].some((way) => isLegal(scenario, { [path]: write(tidy(value + (way * reach) / STEPS)) }));
  const isWhole = Number.isInteger(value) && (value === 0 || reach >= STEPS || !takesFractions());
  const moves = Array.from({ length: STEPS }, (_, step) => (reach * (step + 1)) / STEPS).map((move) =>
    isWhole ? Math.max(1, Math.round(move)) : Number(move.toPrecision(2)),
  );
  const numbers = [
    ...new Set([...moves.toReversed().map((move) => -move), 0, ...moves].map((move) => tidy(value + move))),
  ];
  return { path, values: numbers.map(write), numbers, was: write(tidy(value)) };
}

/** Draws a dial's ends in towards its written value until they are legal at every corner of the others. */
function legalBeside(scenario: StudyScenario, others: readonly Dial[], dial: Dial): Dial | undefined {
  const { path, values, numbers, was } = dial;
  const corners = pointsOf(others.map(extremesOf));
  const fits = (value: unknown): boolean =>
    value === was || corners.every((corner) => isLegal(scenario, { ...corner, [path]: value }));
  const [from, to] = [values.findIndex(fits), values.findLastIndex(fits) + 1];
  return to - from > 1 ? { path, was, values: values.slice(from, to), numbers: numbers?.slice(from, to) } : undefined;
}
