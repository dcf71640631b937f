import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { asMap, type Document, isMap, keysOf, shown } from "../document.ts";
import { flagLayer, inputError, type Layer } from "../layer.ts";
import { LIMITS } from "../limits.ts";
import type { RuleSet } from "../rule-set.ts";
import { RULE_SET_NAMES, RULE_SETS, ruleSetNamed } from "../rule-sets.ts";
import { formOf } from "../schema/form.ts";
import { hint, spelt } from "../spelling.ts";
import { type FileKind, readYaml, YAML_FILE } from "../text/read-file.ts";
import { builtInRulebook, ownRulebook, PREFACE_KEYS, type Rulebook } from "./rulebook.ts";

export function sectionsOf(ruleSet: RuleSet): string[] {
  const form = formOf(ruleSet.book);
  return form.kind === "keys" ? Object.keys(form.shape) : [];
}

function sharedSections(document: Document, ruleSet: RuleSet): number {
  return sectionsOf(ruleSet).filter((section) => Object.hasOwn(document, section)).length;
}

const RULEBOOK: FileKind = {
  name: "rulebook",
  keys: [...new Set([...PREFACE_KEYS, ...RULE_SETS.flatMap(sectionsOf)])],
  resembles: (document) =>
    !document.fleets &&
    (isMap(document.ships) || isFile(document.extends) || !!spelt(String(document.extends), RULE_SET_NAMES)),
};

export function isFile(reference: unknown): reference is string {
  return typeof reference === "string" && YAML_FILE.test(reference);
}

/** The rulebooks that a scenario can name. A file is known by its path from the scenario's folder. */
export class Shelf {
  /** Each rulebook file that has been opened, as a results file keeps it. */
  readonly documents: Record<string, Document> = {};
  private readonly opened = new Map<string, Rulebook>();

  /** With `stored`, the documents of a results file stand in for the files. */
  constructor(
    private readonly folder: string,
    private readonly stored?: Document,
  ) {}

  /** The name for a file that was named from another folder. */
  nameOf(path: string, from: string): string {
    if (this.stored) return path;
    const name = relative(this.folder, resolve(from, path.replaceAll("\\", "/"))).replaceAll(sep, "/");
    return name.startsWith("../") ? name : `./${name}`;
  }

  /** The name for a file on the command line, which is looked for in the working folder first. */
  typed(path: string): string {
    return this.nameOf(path, existsSync(path) ? "." : this.folder);
  }

  /** `where` gives the place that named it, for a message. */
  open(reference: unknown, where: () => string, waiting: readonly string[] = []): Rulebook {
    if (!isFile(reference)) {
      const name = spelt(String(reference), RULE_SET_NAMES);
      if (name) return builtInRulebook(ruleSetNamed(name));
      const fix = hint(String(reference), RULE_SET_NAMES);
      throw inputError([`${where()}: ${shown(reference)} is neither a built-in rulebook nor a .yaml file; ${fix}`]);
    }
    const name = this.nameOf(reference, this.folder);
    if (waiting.includes(name) || waiting.length > LIMITS.extends)
      throw inputError([`${where()}: ${chainFault([...waiting, name])}`]);
    if (!this.opened.has(name)) this.opened.set(name, this.read(name, where(), waiting));
    return this.opened.get(name) as Rulebook;
  }

  private read(name: string, from: string, waiting: readonly string[]): Rulebook {
    const path = join(this.folder, name);
    const { document, layer } = this.fetch(name, path, from);
    const parent = isFile(document.extends) ? this.nameOf(document.extends, dirname(path)) : document.extends;
    const base = parent ? this.open(parent, () => layer.find(["extends"]).where, [...waiting, name]) : undefined;
    const [likest] = RULE_SETS.toSorted((a, b) => sharedSections(document, b) - sharedSections(document, a));
    if (!base && sharedSections(document, likest) * 2 < sectionsOf(likest).length)
      throw inputError([`${layer.find([]).where}: this is only part of a rulebook; add extends: ${likest.name}`]);
    const rulebook = ownRulebook(name, base?.ruleSet ?? likest, document, layer, base);
    this.documents[name] = parent ? { ...document, extends: parent } : document;
    return rulebook;
  }

  private fetch(name: string, path: string, from: string): { document: Document; layer: Layer } {
    if (this.stored) {
      if (keysOf(this.stored).includes(name))
        return { document: asMap(this.stored[name]), layer: flagLayer(from, [[]]) };
      throw inputError([`${from}: these results do not hold the rulebook ${name}; run the scenario's own file`]);
    }
    const file = readYaml(path, RULEBOOK, from);
    if (file.problems.length > 0) throw inputError(file.problems);
    return file;
  }
}

/** Why a chain of `extends` cannot be followed. */
export function chainFault(paths: readonly string[]): string {
  return new Set(paths).size < paths.length
    ? `extends goes round in a circle: ${paths.map((path) => basename(path)).join(" -> ")}; break the cycle`
    : `extends may go at most ${LIMITS.extends} files deep`;
}
