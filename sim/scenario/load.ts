import { parse } from "node:path";
import type { z } from "zod";
import { listed } from "../words/phrases.ts";
import { backgroundOf } from "./background.ts";
import { asMap, type Document, entriesOf, keysOf, mapOf, shown, withValues } from "./document.ts";
import { Draft } from "./draft.ts";
import { type Flags, flagSettings } from "./flags.ts";
import type { InputError } from "./input-error.ts";
import { describeFault, faultsError, flagLayer, inputError, type Layer, touches, whereIs } from "./layer.ts";
import { withoutNulls } from "./merge.ts";
import { paramNamed, withParams } from "./params.ts";
import { PathError } from "./path.ts";
import { readCell } from "./read-cell.ts";
import type { Fault } from "./rule-set.ts";
import { isFile } from "./rulebook/shelf.ts";
import type { Place, Scenario, Settings } from "./scenario.ts";
import { runKeys, settingsSchema, sourceKeys } from "./scenario-schema.ts";
import { read } from "./schema/form.ts";
import { unknownKey } from "./schema/keys.ts";
import { withNames } from "./schema/names.ts";
import type { Setup } from "./setup.ts";
import { readSource, type Source, storedSource } from "./source.ts";
import { hint, lookUp } from "./spelling.ts";
import { valueAt } from "./value-at.ts";
import { keys } from "./values.ts";

/** These hold for a whole run, so no cell can have its own. */
const FIXED = ["title", "trials", "precision"];

type Head = { title?: string; trials?: number; precision?: number };

/** The keys outside any cell. A variant's params are left to be filled in by each cell, so that they follow a sweep. */
function readHead(draft: Draft, studyKeys: z.ZodRawShape): { head: Head; studies: Document; faults: Fault[] } {
  const { written } = draft;
  const known = { ...settingsSchema(draft.rulebook.ruleSet).shape, ...studyKeys };
  const faults: Fault[] = keysOf(written)
    .filter((key) => !Object.hasOwn(known, key))
    .map((key) => ({ keys: [key], message: withNames(draft.names, () => unknownKey(key, known)) }));
  const { seed: _, ...shape } = { ...runKeys, params: sourceKeys.params, ...studyKeys };
  const given = withValues(written, (value, key) => {
    if (!Object.hasOwn(shape, key)) return undefined;
    return withoutNulls(key === "variants" ? value : withParams(written, key, faults), 1);
  });
  const checked = withNames(draft.names, () => read(keys(shape), given));
  const { title, trials, precision, params: __, ...studies } = checked.value;
  return { head: { title, trials, precision }, studies, faults: [...faults, ...checked.faults] };
}

/** An impossible ship may be due to any of its keys. */
function shipOf({ keys }: Fault): Place {
  return keys[0] === "fleets" ? keys.slice(0, 4) : keys;
}

function meeting(setup: Setup, names?: readonly string[]): Setup | string {
  const all = setup.fleets.map(({ name }) => name);
  if (setup.voyage) return all.length > 0 ? setup : "a voyage needs a fleet; add one under fleets";
  const stranger = names?.find((name) => !all.includes(name));
  if (stranger !== undefined) return `${shown(stranger)} is not among the fleets; ${hint(stranger, all)}`;
  const fleets = (names ?? all).map((name) => setup.fleets[all.indexOf(name)]);
  if (fleets.length === 2) return { ...setup, fleets };
  const has = fleets.length === 0 ? "none" : `${fleets.length === 1 ? "only " : ""}${listed(names ?? all)}`;
  const fix = fleets.length > 2 ? "keep two, or add matrix: true to play every pair" : "add fleets, or a voyage";
  return `an engagement needs two fleets, and this has ${has}; ${fix}`;
}

class LoadedScenario<Studies> implements Scenario<Studies> {
  readonly file: string;
  readonly title: string;
  readonly seed: number;
  readonly trials?: number;
  readonly precision?: number;
  readonly studies: Studies;
  /** Grows as cells are set up, since a variant may change the rulebook. */
  readonly notices: string[];
  private readonly base: Setup;

  constructor(
    private readonly origin: Source,
    private readonly draft: Draft,
    private readonly layers: readonly Layer[],
    private readonly studyKeys: z.ZodRawShape,
  ) {
    const { head, studies, faults: headFaults } = readHead(draft, studyKeys);
    const { setup, faults } = readCell(draft);
    const hasStudy = Object.keys(studyKeys).some((key) => draft.written[key]);
    const met = setup && !hasStudy && headFaults.length === 0 ? meeting(setup) : setup;
    if (typeof met === "string") faults.push({ keys: ["fleets"], message: met });
    const all = [...headFaults, ...faults].map((fault) => this.traced(fault));
    if (!setup || all.length + origin.problems.length > 0) throw faultsError(all, layers, [...origin.problems]);
    this.base = setup;
    this.file = origin.file;
    this.title = head.title ?? parse(origin.file).name;
    this.seed = setup.seed;
    this.trials = head.trials;
    this.precision = head.precision;
    this.studies = studies as Studies;
    this.notices = draft.written.rulebook ? [] : [`No rulebook is named, so ${setup.ruleSet} is played.`];
    this.note(draft);
  }

  get source(): Document {
    const given = entriesOf(this.draft.written).filter(([, value]) => value !== null);
    return storedSource(mapOf(given), this.origin.shelf);
  }

  setup(settings: Settings = {}, { fleets, blame = [] }: { fleets?: readonly string[]; blame?: Place } = {}): Setup {
    const { draft, places } = this.draft.with(entriesOf(settings), (path) => this.where(blame, path));
    const fixed = [...places.values()].flat().filter(([key]) => FIXED.includes(key));
    const { setup, faults } = draft === this.draft ? { setup: this.base, faults: [] } : readCell(draft);
    faults.push(...fixed.map((keys) => ({ keys, message: "is the same for every cell; set it at the top" })));
    if (!setup || faults.length > 0)
      throw inputError(faults.map((fault) => this.blamed(fault, settings, places, blame)));
    this.note(draft);
    const met = meeting(setup, fleets);
    if (typeof met === "string") throw this.error(fleets && blame.length > 0 ? blame : ["fleets"], met);
    return met;
  }

  with(settings: Settings, blame: Place): Scenario<Studies> {
    const { draft, places } = this.draft.with(entriesOf(settings), (path) => this.where(blame, path), this.studyKeys);
    const layers = [...places].map(([path, found]) => flagLayer(this.where(blame, path), found));
    return new LoadedScenario(this.origin, draft, [...this.layers, ...layers], this.studyKeys);
  }

  resolve(path: string, blame: Place = []): string[][] {
    try {
      return this.draft.resolve(path);
    } catch (error) {
      throw error instanceof PathError ? inputError([`${this.where(blame, path)}: ${error.message}`]) : error;
    }
  }

  valueAt(keys: readonly string[]): unknown {
    return valueAt(this.draft, this.base, keys);
  }

  background(setups: readonly Setup[]): ReturnType<Scenario["background"]> {
    return backgroundOf(this.draft, this.base, setups);
  }

  error(place: Place, message: string): InputError {
    return faultsError([{ keys: place, message }], this.layers);
  }

  /** The line of `path`, if it is written under `blame`. */
  private where(blame: Place, path?: string): string {
    const place = whereIs(path === undefined ? blame : [...blame, path], this.layers);
    return blame.length > 0 ? `${place}: ${blame[0]}` : place;
  }

  /** Lays a cell's fault on the settings that touch its place, or on them all if none does. */
  private blamed(fault: Fault, settings: Settings, places: ReadonlyMap<string, string[][]>, blame: Place): string {
    const near = [...places.keys()].filter((path) =>
      places.get(path)?.some((keys) => touches(keys, fault.keys) || touches(keys, shipOf(fault))),
    );
    const paths = near.length > 0 ? near : [...places.keys()];
    const changes = paths
      .filter((path) => typeof settings[path] !== "object")
      .map((path) => `${path}: ${settings[path]}`);
    const lead = changes.length > 0 ? `with ${changes.join(", ")}: ` : "";
    return `${this.where(blame, paths.length === 1 ? paths[0] : undefined)}: ${lead}${describeFault(fault)}`;
  }

  private note({ notices }: Draft): void {
    for (const notice of notices) if (!this.notices.includes(notice)) this.notices.push(notice);
  }

  /** A fault also names the param that gave its value, or a flag that changed its ship. */
  private traced(fault: Fault): Fault {
    const { written } = this.draft;
    const param = paramNamed(lookUp(written, ...fault.keys), asMap(written.params));
    const [here, ship] = [fault.keys, shipOf(fault)].map((place) => whereIs(place, this.layers));
    const notes = [
      param === undefined ? "" : ` ($${param} is set at ${whereIs(["params", param], this.layers)})`,
      ship !== here && ship.startsWith("--") ? ` (with ${ship})` : "",
    ];
    return { ...fault, message: fault.message + notes.join("") };
  }
}

export interface LoadOptions<Shape extends z.ZodRawShape = z.ZodRawShape> extends Flags {
  /** The schemas of the keys that call for studies. */
  readonly studyKeys?: Shape;
}

/** Loads a scenario file, or the scenario in a results file. Throws an InputError with every fault that it finds. */
export function loadScenario<Shape extends z.ZodRawShape = Record<never, never>>(
  path: string,
  { studyKeys = {} as Shape, ...flags }: LoadOptions<Shape> = {},
): Scenario<z.output<z.ZodObject<Shape>>> {
  const source = readSource(path, Object.keys(studyKeys));
  const settings = flagSettings(flags);
  const written = new Draft(source.document, source.shelf, () => `${whereIs(["rulebook"], source.layers)}: rulebook`);
  const flagOf = (path: string): string => settings.findLast((setting) => setting.path === path)?.flag ?? path;
  const { draft, places } = written.with(
    settings.map(({ path, value }) => [
      path,
      isFile(value) && /rulebook$/i.test(path) ? source.shelf.typed(value) : value,
    ]),
    flagOf,
    studyKeys,
  );
  const layers = [...source.layers, ...[...places].map(([path, found]) => flagLayer(flagOf(path), found))];
  return new LoadedScenario(source, draft, layers, studyKeys);
}
