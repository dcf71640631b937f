import type { Place, Settings } from "../scenario/scenario.ts";
import { readFigure } from "../scenario/schema/numbers.ts";
import { grouped } from "../words/numbers.ts";
import { gather } from "./gather.ts";
import type { Span } from "./keys.ts";
import { sectionOf } from "./settings.ts";
import type { StudyScenario } from "./study.ts";

export const MOST_CELLS = 10_000;
/** A span of whole numbers up to this long needs no step: it takes every one. */
const EVERY_WHOLE_NUMBER = 20;
const USUAL_STEPS = 10;

export interface Axis {
  readonly path: string;
  readonly values: unknown[];
}

/** Paths, each with its choices or its span. */
export type Paths = Readonly<Record<string, unknown[] | Span>>;

/** `under` is where the scenario gives these paths. */
export function axesOf(
  scenario: StudyScenario,
  paths: Paths = scenario.studies.sweep ?? {},
  under: Place = ["sweep"],
): Axis[] {
  const swept = new Map<string, string>();
  return gather(Object.entries(paths), ([path, given]) => {
    const place = [...under, path];
    const inMatrix = scenario.studies.matrix && sectionOf(path) === "matrix";
    for (const keys of inMatrix ? [[path]] : scenario.resolve(path, place)) {
      const other = swept.get(JSON.stringify(keys));
      if (other) throw scenario.error(place, `${path} and ${other} both ${under.at(-1)} ${keys.join(".")}; keep one`);
      swept.set(JSON.stringify(keys), path);
    }
    const values = Array.isArray(given) ? given.map(plainNumber) : spanValues(scenario, given, place);
    const texts = values.map((value) => JSON.stringify(value));
    if (new Set(texts).size < texts.length) {
      const again = texts.findIndex((text, at) => texts.indexOf(text) < at);
      throw scenario.error([...place, again], `${path} lists ${texts[again]} twice`);
    }
    return { path, values };
  });
}

/** Results give `1_000` as 1000, so that it can be charted and matched. */
function plainNumber(written: unknown): unknown {
  const figure = readFigure(written);
  return figure && !figure.percent ? figure.value : written;
}

/** Every combination, with the last path changing fastest. */
export function pointsOf(axes: readonly Axis[]): Settings[] {
  return axes.reduce<Settings[]>(
    (points, { path, values }) => points.flatMap((point) => values.map((value) => ({ ...point, [path]: value }))),
    [{}],
  );
}

/** A span's values from `from` towards `to`. Percentages stay written as such. */
function spanValues(scenario: StudyScenario, { from, to, step }: Span, place: Place): (number | string)[] {
  const figures = [from, to, step].filter((figure) => figure !== undefined);
  const percent = figures.some((figure) => figure.percent);
  if (percent && figures.some((figure) => !figure.percent && figure.value !== 0)) {
    throw scenario.error(place, "this span mixes percentages with plain numbers; write all of them one way");
  }
  const length = Math.abs(to.value - from.value);
  const stride = Math.abs(step?.value ?? usualStep(length, Number.isInteger(from.value) && Number.isInteger(to.value)));
  if (stride === 0) throw scenario.error([...place, "step"], "a step can't be 0");
  const count = Math.floor(tidy(length / stride)) + 1;
  if (count > MOST_CELLS) throw tooManyCells(scenario, place, count);
  return Array.from({ length: count }, (_, at) => {
    const value = Number((from.value + Math.sign(to.value - from.value) * at * stride).toFixed(10));
    return percent ? `${tidy(value)}%` : tidy(value);
  });
}

/** About ten steps, which end exactly on `to` if they can. */
function usualStep(length: number, whole: boolean): number {
  if (!whole) return length / USUAL_STEPS || 1;
  if (length <= EVERY_WHOLE_NUMBER) return 1;
  const steps = [10, 12, 8, 15, 9, 11, 14, 7, 6, 5].find((count) => length % count === 0);
  return steps ? length / steps : Math.round(length / USUAL_STEPS);
}

/** Drops the dust that binary fractions leave. */
export function tidy(value: number): number {
  return Number(value.toPrecision(13));
}

export function tooManyCells(scenario: StudyScenario, place: Place, cells: number): Error {
  const [asked, most] = [cells, MOST_CELLS].map(grouped);
  return scenario.error(place, `this makes ${asked} cells, and the most is ${most}; take larger steps or fewer paths`);
}
