import { readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { asMap, type Document, isMap } from "../scenario/document.ts";
import { InputError } from "../scenario/input-error.ts";
import { LIMITS } from "../scenario/limits.ts";
import { RULE_SET_NAMES } from "../scenario/rule-sets.ts";
import { isFile } from "../scenario/rulebook/shelf.ts";
import { lookUp, spelt } from "../scenario/spelling.ts";
import { parseYaml } from "../scenario/text/parse-yaml.ts";
import { readText } from "../scenario/text/read-file.ts";

export const SCENARIO_NAME = /^[^.].*\.ya?ml$/i;

/** The files named, and the scenarios directly inside the folders named, each once. */
export function findScenarios(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => (isFolder(path) ? scenariosIn(path) : [path]));
  return [...new Map(files.map((file) => [resolve(file), file])).values()];
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`${folder}: ${code === "ENOENT" ? "no such folder" : `can't be read as a folder (${code})`}.`);
  }
}

/** Leaves out rulebooks, and files with no fleets that are there only to be extended. */
function scenariosIn(folder: string): string[] {
  const files = namesIn(folder)
    .filter((name) => SCENARIO_NAME.test(name))
    .map((name) => join(folder, name));
  const extended = new Set(files.map(parentOf));
  const isPart = (file: string): boolean =>
    extended.has(resolve(file)) && !["fleets", "matrix", "extends"].some((key) => lookUp(peek(file), key));
  const scenarios = files.filter((file) => !isRulebook(file) && !isPart(file));
  if (scenarios.length === 0) throw new InputError(`${folder}: this folder has no scenarios (.yaml files).`);
  return scenarios;
}

function isRulebook(file: string, depth = 0): boolean {
  const document = peek(file);
  const parent = parentOf(file);
  if (lookUp(document, "fleets") || lookUp(document, "rulebook")) return false;
  if (parent) return depth < LIMITS.extends && isRulebook(parent, depth + 1);
  return isMap(document.ships) || spelt(String(document.extends), RULE_SET_NAMES) !== undefined;
}

function parentOf(file: string): string | undefined {
  const parent = lookUp(peek(file), "extends");
  return isFile(parent) ? beside(file, parent) : undefined;
}

/** These files and all that they name, even where some are missing or broken. */
export function withFilesNamed(files: readonly string[]): string[] {
  const found = new Set(files.map((file) => resolve(file)));
  for (const file of found) {
    const values = new Set<unknown>([peek(file)]);
    for (const value of values) {
      if (isFile(value)) found.add(beside(file, value));
      else if (typeof value === "object" && value) for (const inner of Object.values(value)) values.add(inner);
    }
  }
  return [...found];
}

export function beside(file: string, named: string): string {
  return resolve(dirname(file), named.replaceAll("\\", "/"));
}

/** Whatever can be read of a file. Its faults are reported when it is loaded. */
function peek(file: string): Document {
  try {
    return asMap(parseYaml(readText(file, LIMITS.fileBytes)).value);
  } catch (error) {
    if (error instanceof InputError) return {};
    throw error;
  }
}
