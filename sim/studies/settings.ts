import type { Settings } from "../scenario/scenario.ts";
import { folded } from "../scenario/spelling.ts";

/** Settings apply in order, so a path that both give must move to the end. */
export function overlay(first: Settings, second: Settings): Settings {
  return { ...Object.fromEntries(Object.entries(first).filter(([path]) => !Object.hasOwn(second, path))), ...second };
}

/** The top-level key that a path lies under. */
export function sectionOf(path: string): string {
  return folded(path.split(".")[0]);
}
