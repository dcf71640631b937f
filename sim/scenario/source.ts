import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { asMap, type Document, entriesOf, isMap, keysOf, mapOf, without, withValues } from "./document.ts";
import { flagLayer, inputError, type Layer } from "./layer.ts";
import { LIMITS } from "./limits.ts";
import { mergeMaps } from "./merge.ts";
import { RULE_SETS } from "./rule-sets.ts";
import { chainFault, isFile, Shelf, sectionsOf } from "./rulebook/shelf.ts";
import { settingsSchema } from "./scenario-schema.ts";
import { expected } from "./schema/form.ts";
import { folded, lookUp } from "./spelling.ts";
import { type FileKind, readText, readYaml } from "./text/read-file.ts";

/** A scenario as written, with all that it extends folded in. */
export interface Source {
  readonly file: string;
  readonly document: Document;
  readonly layers: readonly Layer[];
  readonly shelf: Shelf;
  /** Faults of the text that left the rest readable. */
  readonly problems: readonly string[];
}

const OWN_KEYS = Object.keys(settingsSchema(RULE_SETS[0]).shape);

// A results file keeps these beside the scenario's own keys.
const RULEBOOKS = "(rulebooks)";
const ORDER = "(order)";

/** Keys such as `title` and `params` say nothing, since other programs' files have them too. */
const TELLING = ["rulebook", "fleets", "engagement", "voyage", "rulings", "tactics", "trials", "sweep"];

function scenarioKind(keys: readonly string[]): FileKind {
  return {
    name: "scenario",
    keys,
    resembles: (document) =>
      isFile(document.extends) ||
      TELLING.some((key) => Object.hasOwn(document, key)) ||
      ["weather", "season", "waters"].some((key) => lookUp(document, "conditions", key)) ||
      RULE_SETS.flatMap(sectionsOf).some((section) => lookUp(document, "rules", section)),
  };
}

/** Names each rulebook file, at the top or in a study, from the first scenario's folder. */
function withRulebooks(value: unknown, name: (path: string) => string, isRulebook = false): unknown {
  if (isRulebook && isFile(value)) return name(value);
  return withValues(value, (entry, key) =>
    withRulebooks(entry, name, Array.isArray(value) ? isRulebook : folded(key) === "rulebook"),
  );
}

function readChain(path: string, kind: FileKind, shelf: Shelf, waiting: string[], from?: string): Source {
  const { document: written, layer, problems } = readYaml(path, kind, from);
  if (isMap(written.ships) && !written.fleets && !written.rulebook)
    throw inputError([`${path}:1:1: this is a rulebook; play it with rulebook: ./${basename(path)} in a scenario`]);
  const own = asMap(withRulebooks(without(written, "extends"), (book) => shelf.nameOf(book, dirname(path))));
  const file = basename(path);
  const chain = [...waiting, realpathSync(path)];
  if (new Set(chain).size < chain.length || waiting.length > LIMITS.extends)
    throw inputError([`${from}: ${chainFault(chain)}`]);
  if ((written.extends ?? null) === null) return { file, document: own, layers: [layer], shelf, problems };
  const where = `${layer.find(["extends"]).where}: extends`;
  if (typeof written.extends !== "string")
    throw inputError([`${where}: ${expected("a file's name", written.extends)}`]);
  const named = written.extends.replaceAll("\\", "/");
  const base = readChain(isAbsolute(named) ? named : join(dirname(path), named), kind, shelf, chain, where);
  // A voyage takes the place of an engagement, and the other way about. So it is with trials and precision.
  const replaced = [
    ["voyage", "engagement"],
    ["trials", "precision"],
  ].flatMap(([a, b]) => [own[a] ? b : "", own[b] ? a : ""]);
  const document = mergeMaps(without(base.document, ...replaced), own);
  return { file, document, layers: [...base.layers, layer], shelf, problems: [...base.problems, ...problems] };
}

/** JSON lists keys such as `2` first, so a map that was written in another order says so. */
function withOrder(value: unknown): unknown {
  const marked = withValues(value, withOrder);
  const keys = keysOf(asMap(marked));
  return Object.keys(asMap(marked)).every((key, at) => key === keys[at]) ? marked : { ...asMap(marked), [ORDER]: keys };
}

function inOrder(value: unknown, depth = 0): unknown {
  if (depth > LIMITS.nesting) return null;
  if (!isMap(value)) return withValues(value, (entry) => inOrder(entry, depth + 1));
  const order = [value[ORDER]].flat();
  const entries = entriesOf(without(value, ORDER, "__proto__")).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  return mapOf(entries.map(([key, entry]) => [key, inOrder(entry, depth + 1)]));
}

/** The one plain document that a results file keeps. */
export function storedSource(document: Document, { documents }: Shelf): Document {
  return asMap(withOrder(keysOf(documents).length > 0 ? { ...document, [RULEBOOKS]: documents } : document));
}

function readResults(path: string): Source | undefined {
  const text = readText(path, LIMITS.resultsBytes);
  let results: Document;
  try {
    results = asMap(JSON.parse(text));
  } catch {
    return undefined;
  }
  const { file, source } = asMap(results.scenario);
  if (!isMap(source)) return undefined;
  const stored = asMap(inOrder(source));
  return {
    file: basename(String(file)),
    document: without(stored, RULEBOOKS),
    layers: [flagLayer(path, [[]])],
    shelf: new Shelf(dirname(path), asMap(stored[RULEBOOKS])),
    problems: [],
  };
}

/** Reads a scenario file, or the scenario in a results file. */
export function readSource(path: string, studyKeys: readonly string[] = []): Source {
  const stored = /\.json$/i.test(path) ? readResults(path) : undefined;
  return stored ?? readChain(path, scenarioKind([...OWN_KEYS, ...studyKeys]), new Shelf(dirname(path)), []);
}
