import { asMap, type Document } from "../../scenario/document.ts";
import type { Settings } from "../../scenario/scenario.ts";
import { lookUp } from "../../scenario/spelling.ts";
import type { StudyScenario } from "../study.ts";

/** Settings as they would stand in a scenario file. A list or a table's rows override whole, so they are given whole. */
export function patchOf(scenario: StudyScenario, settings: Settings): Document {
  const { source } = scenario.with(settings, []);
  const isWhole = (keys: readonly string[]): boolean =>
    keys.at(-1) === "rows" || Array.isArray(lookUp(source, ...keys));
  return Object.keys(settings)
    .flatMap((path) => scenario.resolve(path))
    .map((keys) => keys.slice(0, keys.findIndex((_, at) => isWhole(keys.slice(0, at + 1))) + 1 || keys.length))
    .reduce<Document>((patch, keys) => placed(patch, keys, lookUp(source, ...keys) ?? null), {});
}

function placed(map: Document, [key, ...rest]: readonly string[], value: unknown): Document {
  const inner = Object.hasOwn(map, key) ? asMap(map[key]) : {};
  return { ...map, [key]: rest.length === 0 ? value : placed(inner, rest, value) };
}
