import { isDeepStrictEqual } from "node:util";
import { InputError } from "../scenario/input-error.ts";
import type { Place, Settings } from "../scenario/scenario.ts";
import { fractionOf, readFigure } from "../scenario/schema/numbers.ts";
import type { Setup } from "../scenario/setup.ts";
import { gather } from "./gather.ts";
import type { Span } from "./keys.ts";
import type { StudyScenario } from "./study.ts";
import { type Axis, axesOf, MOST_CELLS, type Paths, pointsOf, tidy } from "./sweep.ts";

/** Past this many corners, paths are checked two at a time. */
const MOST_CORNERS = 512;

/** A path that a study may turn to any of its values. */
export interface Dial extends Axis {
  /** Its values as numbers, ascending, if that is what they are. 45% is 45. */
  readonly numbers?: readonly number[];
  /** The value as written, in the form of the others. */
  readonly was?: unknown;
}

/** An index into each dial's values. */
export type Position = readonly number[];

export function settingsAt(dials: readonly Dial[], position: Position): Settings {
  return Object.fromEntries(dials.map(({ path, values }, dial) => [path, values[position[dial]]]));
}

/** The least and the most of a number. Other choices have no ends. */
export function endsOf({ values, numbers }: Dial): unknown[] | undefined {
  return numbers && [...new Set([values[0], values.at(-1)])];
}

/** What a fault would show at: the ends of a number, since its limits are a least and a most, or else every choice. */
export function extremesOf(dial: Dial): Axis {
  return { path: dial.path, values: endsOf(dial) ?? dial.values };
}

export function isLegal(scenario: StudyScenario, settings: Settings): boolean {
  try {
    scenario.setup(settings);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The dials that a study's `vary` gives. */
export function dialsOf(scenario: StudyScenario, paths: Paths, under: Place): Dial[] {
  const stepped = Object.entries(paths).map(([path, given]) => [
    path,
    Array.isArray(given) ? given : withFinestStep(scenario, path, given),
  ]);
  if (stepped.length === 0) {
    throw scenario.error(under, "vary needs a path and its values, such as engagement.range: { from: 100, to: 2000 }");
  }
  return gather(axesOf(scenario, Object.fromEntries(stepped), under), ({ path, values }) => {
    if (values.length < 2) throw scenario.error([...under, path], `${path} has only one value; give it room to vary`);
    const figures = values.flatMap((value) => readFigure(value) ?? []);
    const [keys] = scenario.resolve(path);
    const was = scenario.valueAt(keys);
    if (figures.length < values.length || new Set(figures.map(({ percent }) => percent)).size > 1) {
      return { path, values, was };
    }
    const order = figures.map((_, at) => at).sort((a, b) => figures[a].value - figures[b].value);
    const dial = { path, values: order.map((at) => values[at]), numbers: order.map((at) => figures[at].value) };
    const written = readFigure(was);
    if (!written || !figures[0].percent) return { ...dial, was: written ? fractionOf(written) : was };
    // A path may keep 45% as 45 or as 0.45, which shows in what it makes of a known percentage.
    const known = { [path]: dial.values.at(-1) };
    const kept = isLegal(scenario, known) && readFigure(scenario.with(known, under).valueAt(keys));
    const scale = kept && kept.value !== 0 && !written.percent ? Math.max(...dial.numbers) / kept.value : 1;
    return { ...dial, was: `${tidy(written.value * scale)}%` };
  });
}

/** With no step of its own, a span takes whole numbers, or thousands of fractions if the path allows them. */
function withFinestStep(scenario: StudyScenario, path: string, span: Span): Span {
  const { from, to, step } = span;
  const length = Math.abs(to.value - from.value);
  if (step || length === 0) return span;
  const percent = from.percent || to.percent;
  const fine = 10 ** Math.ceil(Math.log10(length / (MOST_CELLS - 1)));
  const fraction = tidy(Math.min(from.value, to.value) + fine);
  const isWhole =
    [from, to].every(({ value }) => Number.isInteger(value)) &&
    !isLegal(scenario, { [path]: percent ? `${fraction}%` : fraction });
  return { from, to, step: { value: isWhole ? Math.max(1, fine) : fine, percent } };
}

/** Refuses any impossible setting that these dials could reach. Gives the setups at each dial's own extremes. */
export function checkReach(scenario: StudyScenario, dials: readonly Dial[], blame: Place): Setup[] {
  const base = scenario.setup();
  const axes = dials.map(extremesOf);
  const corners = axes.reduce((count, { values }) => count * values.length, 1);
  const together =
    corners <= MOST_CORNERS ? [axes] : axes.flatMap((axis, at) => axes.slice(0, at).map((other) => [other, axis]));

  function setupAt(settings: Settings): Setup {
    const setup = scenario.setup(settings, { blame });
    if (!setup.voyage === !base.voyage) return setup;
    throw scenario.error(blame, "what is varied must leave an engagement an engagement, and a voyage a voyage");
  }

  // Among a few values, one in the middle may be a fraction where none is allowed.
  const alone = dials.map(({ path, values, numbers }) => ({
    path,
    values: numbers && values.length > 32 ? [...values.slice(0, 2), values.at(-1)] : values,
  }));
  const setups = gather(alone, (axis) => pointsOf([axis]).map(setupAt)).flat();
  if (dials.length > 1) for (const corner of together.flatMap(pointsOf)) setupAt(corner);
  return setups;
}

export function isAsWritten({ was }: Dial, value: unknown): boolean {
  return isDeepStrictEqual(was, value);
}
