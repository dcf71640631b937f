import { weighted } from "../dice/distribution.ts";
import { Drawn } from "../dice/drawn.ts";
import { Roll, rollOf } from "../dice/roll.ts";
import type { Draw, Settled } from "./setup.ts";

export interface DrawSite {
  readonly keys: readonly string[];
  readonly draw: Draw<unknown>;
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function isDraw(value: unknown): value is Draw<unknown> {
  return isBranch(value) && (typeof value.roll === "string" || Array.isArray(value.pick));
}

/** A roll gives its value, and a pick the position of its value. */
function rollFor(draw: Draw<unknown>): Roll {
  return "roll" in draw ? rollOf(draw.roll) : new Roll(weighted(draw.pick.map(([, weight], at) => [at, weight])));
}

function valueRolled(draw: Draw<unknown>, rolled: number): unknown {
  return "roll" in draw ? rolled : draw.pick[rolled][0];
}

/** Every value that a draw can give, with its chance. A roll's values ascend. */
export function outcomesOf<Value>(draw: Draw<Value>): [value: Value, chance: number][] {
  return rollFor(draw).distribution.map(([rolled, chance]) => [valueRolled(draw, rolled) as Value, chance]);
}

/** Every value that a setting can have. */
export function possibleValues<Value>(setting: Value | Draw<Value>): Value[] {
  return isDraw(setting) ? outcomesOf(setting as Draw<Value>).map(([value]) => value) : [setting];
}

export function drawSites(spec: unknown, keys: readonly string[] = []): DrawSite[] {
  if (isDraw(spec)) return [{ keys, draw: spec }];
  if (!isBranch(spec)) return [];
  return Object.keys(spec).flatMap((key) => (isBranch(spec[key]) ? drawSites(spec[key], [...keys, key]) : []));
}

/** `spec` with `values` in place of its draws, in the order of `drawSites`. */
export function settle<Spec>(spec: Spec, values: readonly unknown[]): Settled<Spec> {
  let site = 0;
  function settled(part: unknown): unknown {
    if (isDraw(part)) return values[site++];
    if (!isBranch(part) || site === values.length) return part;
    if (Array.isArray(part)) return part.map(settled);
    const copy = { ...part };
    for (const key of Object.keys(copy)) if (isBranch(copy[key])) copy[key] = settled(copy[key]);
    return copy;
  }
  return settled(spec) as Settled<Spec>;
}

/** What `compile` makes of `spec`, for whatever each trial draws. */
export function drawnFrom<Spec, Value>(spec: Spec, compile: (settled: Settled<Spec>) => Value): Drawn<Value> {
  const draws = drawSites(spec).map(({ draw }) => draw);
  return new Drawn(draws.map(rollFor), (rolled) =>
    compile(
      settle(
        spec,
        draws.map((draw, site) => valueRolled(draw, rolled[site])),
      ),
    ),
  );
}
