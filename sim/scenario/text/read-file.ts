import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { grouped } from "../../words/numbers.ts";
import { type Document, entriesOf, isMap, keysOf, mapOf } from "../document.ts";
import { fileLayer, inputError, type Layer } from "../layer.ts";
import { LIMITS } from "../limits.ts";
import { nearest, spelt } from "../spelling.ts";
import { parseYaml } from "./parse-yaml.ts";

export const YAML_FILE = /\.(ya?ml|json)$/i;

/** What a file is meant to be. */
export interface FileKind {
  readonly name: "scenario" | "rulebook";
  /** Its top-level keys. */
  readonly keys: readonly string[];
  /** Whether a map has something that only this kind of file would have. */
  resembles(document: Document): boolean;
}

interface WrittenFile {
  readonly document: Document;
  readonly layer: Layer;
  /** Faults that leave the rest of the file readable. */
  readonly problems: readonly string[];
}

/** The file system's refusal, in words. Any other error is given back as it is. */
export function fileError(what: string, error: unknown): unknown {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  return code ? inputError([`${what}: ${getSystemErrorMap().get(errno)?.[1] ?? "it is not a path"}`]) : error;
}

/** `from` is the place that named the file, if it was not the command line. */
export function readText(path: string, mostBytes: number, from?: string): string {
  const cannot = `${from ? `${from}: ` : ""}cannot read ${path}`;
  try {
    if (!from && !existsSync(path) && existsSync(`${path}.yaml`))
      throw inputError([`${cannot}: no such file; did you mean ${path}.yaml?`]);
    const stats = statSync(path);
    if (!stats.isFile()) {
      const results = join(path, "results.json");
      const why = !from && existsSync(results) ? `it is a folder; did you mean ${results}?` : "it is not a file";
      throw inputError([`${cannot}: ${why}`]);
    }
    if (stats.size > mostBytes) throw inputError([`${cannot}: a file may have at most ${grouped(mostBytes)} bytes`]);
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw fileError(cannot, error);
  }
}

/** A scenario can name any path, so nothing of a file that it names is quoted until that file proves to be ours. */
export function readYaml(path: string, kind: FileKind, from?: string): WrittenFile {
  if (from && !YAML_FILE.test(path)) throw inputError([`${from}: ${path} is not a ${kind.name}; name a .yaml file`]);
  const parsed = parseYaml(readText(path, LIMITS.fileBytes, from));
  const { value, faults, anchored } = parsed;
  const written = isMap(value) ? entriesOf(value) : [];
  // A key of the designer's own may hold anchors for use below.
  const kept = written.filter(([key]) => !anchored.has(key) || spelt(key, kind.keys));
  const names = kept.map(([key]) => spelt(key, kind.keys) ?? key);
  const document = mapOf(kept.map(([key, entry], at) => [names.indexOf(names[at]) === at ? names[at] : key, entry]));
  const strangers = keysOf(document).filter((key) => !nearest(key, kind.keys));
  const ours = kind.resembles(document) && strangers.length * 2 < kept.length;
  const problems = faults.map(
    (fault) => `${path}:${fault.line}:${fault.col}: ${from && !ours ? fault.cause : fault.message}`,
  );
  if (value === undefined) throw inputError(problems);
  if (from && !ours) throw inputError([`${from}: ${path} is not a ${kind.name}`]);
  if (written.length === 0)
    throw inputError([...problems, `${path}:1:1: this is not a ${kind.name}; seatrial init writes one to start from`]);
  return { document, layer: fileLayer(path, parsed), problems };
}
