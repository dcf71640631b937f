import type { Background } from "../results/format.ts";
import type { InputError } from "./input-error.ts";
import type { Setup } from "./setup.ts";

/** Overrides by dotted path, as a designer writes them, applied in order. A path may hold `*`. */
export type Settings = Readonly<Record<string, unknown>>;

/** Keys and list positions from the top of the scenario, such as `["sweep", "engagement.range"]`. */
export type Place = readonly (string | number)[];

/** A scenario, loaded. `Studies` is the checked value of each study key that the loader was told about. */
export interface Scenario<Studies = unknown> {
  /** The file's name, with no folder. */
  readonly file: string;
  readonly title: string;
  readonly seed: number;
  /** Trials for each cell, if the scenario or the command line gives them. */
  readonly trials?: number;
  /** As a fraction: 0.25% is 0.0025. */
  readonly precision?: number;
  readonly studies: Studies;
  /** Things that were ignored, in words for the designer. */
  readonly notices: readonly string[];
  /** The whole scenario as one plain document, with `extends`, its own rulebook file and `--set` folded in. */
  readonly source: Readonly<Record<string, unknown>>;

  /**
   * The cell that these overrides give. `fleets` names the fleets that meet in an engagement, where there are not
   * just two. Throws an InputError, which points at `blame` if the fault lies in the overrides.
   */
  setup(settings?: Settings, options?: { fleets?: readonly string[]; blame?: Place }): Setup;
  /** The whole scenario under these overrides, which may also reach its study keys, directly or through params. */
  with(settings: Settings, blame: Place): Scenario<Studies>;
  /** The exact paths that a path stands for, each as its keys. Throws an InputError if it is unknown or ambiguous. */
  resolve(path: string, blame?: Place): string[][];
  /** The value in force at an exact path, whether or not the file sets it. */
  valueAt(keys: readonly string[]): unknown;
  /** What a report says was tested, and what its answer could depend on. */
  background(setups: readonly Setup[]): Background;
  /** An error that gives the file, line and column of a place in the scenario. */
  error(place: Place, message: string): InputError;
}
