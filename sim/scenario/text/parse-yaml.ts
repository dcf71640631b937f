import * as yaml from "yaml";
import { grouped } from "../../words/numbers.ts";
import { asMap, entriesOf, isMap, keysOf, mapOf, shown } from "../document.ts";
import { LIMITS } from "../limits.ts";
import { TWO_READINGS } from "../schema/numbers.ts";
import { joinThousands } from "./commas.ts";

export interface Position {
  readonly line: number;
  readonly col: number;
}

/** `message` may quote the text. `cause` never does, and so is safe to show for a file that may be no scenario. */
interface TextFault extends Position {
  readonly message: string;
  readonly cause: string;
}

export interface ParsedText {
  readonly value: unknown;
  readonly faults: readonly TextFault[];
  /** Where each key or item of a map or list was written. */
  readonly positions: WeakMap<object, ReadonlyMap<string, Position>>;
  /** The top-level keys under which something has an anchor. */
  readonly anchored: ReadonlySet<string>;
}

const CAUSES: Partial<Record<yaml.ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: "a key stands inside a value; check the indentation, or put text that has a colon in quotes",
  MULTILINE_IMPLICIT_KEY: "a key runs over two lines; check the indentation, and that a space follows each colon",
  BAD_INDENT: "the indentation is uneven, or a bracket is not closed",
  MULTIPLE_DOCS: "a second document starts here; keep one to a file",
  TAG_RESOLVE_FAILED: "tags (!) are not read; put text that starts with ! in quotes",
  RESOURCE_EXHAUSTION: `nests too deeply; the most is ${LIMITS.nesting} levels`,
};
/** After a few slips of syntax the parser is lost, and the rest of its complaints are noise. */
const MOST_COMPLAINTS = 10;
const TAB = "a tab indents this line; indent every line with spaces";
const NOT_YAML = "this is not valid YAML";
const NOT_UTF8 = "a character here is in an unknown encoding; save the file as UTF-8";

class TooLarge extends Error {}

/** Turns YAML's syntax tree into plain data, keeping what its own conversion loses: `00`, order and positions. */
class Converter {
  readonly faults: TextFault[] = [];
  readonly positions = new WeakMap<object, Map<string, Position>>();
  readonly anchored = new Set<string>();
  private readonly anchors = new Map<string, { value: unknown; size: number }>();
  private size = 0;
  private section = "";

  constructor(private readonly lines: yaml.LineCounter) {}

  refuse(offset: number, message: string, cause = NOT_YAML): void {
    this.faults.push({ ...this.lines.linePos(offset), message, cause });
  }

  /** A key with nothing after it gives an empty map, since only `null` itself deletes. */
  convert(node: yaml.ParsedNode | null, depth: number): unknown {
    if (!node) return {};
    const sizeBefore = this.size++;
    if (depth > LIMITS.nesting) this.stop(node, CAUSES.RESOURCE_EXHAUSTION as string);
    this.checkEncoding(node);
    if (yaml.isAlias(node)) return this.alias(node);
    if (yaml.isCollection(node) && node.items.length > LIMITS.entries)
      this.stop(node, `a map or a list may have at most ${grouped(LIMITS.entries)} entries`);
    if (yaml.isCollection(node) && node.flow) joinThousands(node, (offset, message) => this.refuse(offset, message));
    const value = yaml.isScalar(node)
      ? scalar(node)
      : yaml.isSeq(node)
        ? this.list(node, depth)
        : this.map(node, depth);
    if (node.anchor) {
      this.anchors.set(node.anchor, { value, size: this.size - sizeBefore });
      this.anchored.add(this.section);
    }
    return value;
  }

  private checkEncoding(node: yaml.ParsedNode): void {
    if (yaml.isScalar(node) && node.source.includes("\ufffd")) this.refuse(node.range[0], NOT_UTF8, NOT_UTF8);
  }

  private stop(node: yaml.ParsedNode, message: string): never {
    this.refuse(node.range[0], message, message);
    throw new TooLarge();
  }

  private alias(node: yaml.Alias.Parsed): unknown {
    const anchor = this.anchors.get(node.source);
    if (!anchor)
      this.refuse(node.range[0], `*${node.source} has no anchor before it; put a path that starts with * in quotes`);
    this.size += anchor?.size ?? 0;
    if (this.size > LIMITS.values) this.stop(node, `aliases expand to more than ${grouped(LIMITS.values)} values`);
    return anchor?.value;
  }

  private list(node: yaml.YAMLSeq.Parsed, depth: number): unknown[] {
    const list = node.items.map((item) => this.convert(item, depth + 1));
    this.positions.set(list, new Map(node.items.map((item, at) => [String(at), this.lines.linePos(item.range[0])])));
    return list;
  }

  private map(node: yaml.YAMLMap.Parsed, depth: number): unknown {
    const values = new Map<string, unknown>();
    const positions = new Map<string, Position>();
    const own = new Set<string>();
    for (const pair of node.items) {
      const offset = (pair.key ?? node).range[0];
      const key = yaml.isScalar(pair.key) ? pair.key.source.normalize() : undefined;
      this.checkEncoding(pair.key);
      if (depth === 0) this.section = key ?? "";
      const value = this.convert(pair.value, depth + 1);
      if (!key) this.refuse(offset, "a key must be a plain name; put a path that starts with * in quotes");
      else if (key === "__proto__") this.refuse(offset, "__proto__ cannot be a name; choose another");
      else if (pair.value === null) this.refuse(offset, `${shown(key)} has no value; ${fixForBareKey(key)}`);
      else if (own.has(key)) this.refuse(offset, `${shown(key)} is given a second time; keep one, or rename one`);
      else if (key === "<<") {
        for (const merged of [value].flat()) {
          if (!isMap(merged)) this.refuse(offset, "<< takes a map, or a list of maps");
          for (const [name, entry] of entriesOf(asMap(merged)).filter(([name]) => !values.has(name))) {
            values.set(name, entry);
            positions.set(name, this.positions.get(merged as object)?.get(name) as Position);
          }
        }
      } else {
        own.add(key);
        values.set(key, value);
        positions.set(key, this.lines.linePos(offset));
      }
    }
    const map = mapOf([...values]);
    if (keysOf(map).length > 0) this.positions.set(map, positions);
    return map;
  }
}

function fixForBareKey(key: string): string {
  if (key.includes(":")) return "put a space after the colon";
  return /^\d/.test(key)
    ? "write a decimal with a point, not a comma"
    : "add one, or put text that has a comma in quotes";
}

/** A number that YAML would round or could misread stays as text, for its reader to judge. */
function scalar({ value, source, type }: yaml.Scalar.Parsed): unknown {
  if (value === null) return source === "" ? {} : null;
  // A word processor curls the quotes round a value.
  if (typeof value === "string")
    return (type === "PLAIN" ? value.replace(/^[“‘]([^“”]*)[”’]$/, "$1") : value).normalize();
  if (typeof value === "boolean") return value;
  const exact = typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return exact && !TWO_READINGS.test(source) && !source.startsWith("+") ? value : source;
}

/** The fix for a line whose comparison or path starts with a sign that YAML keeps for itself. */
function unquoted(line = ""): string | undefined {
  const [, text] = /(?:: +|^ *|[{,] *)((?:>=?|!=) *\d[\d.%]*|\*\.[^\s:]+)/.exec(line.slice(0, 500)) ?? [];
  return text && `YAML has its own use for ${text[0]}; put "${text}" in quotes`;
}

export function parseYaml(text: string): ParsedText {
  const lineCounter = new yaml.LineCounter();
  // Text pasted from a web page often has no-break spaces, or the fence of its code block.
  const plain = text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^```\w*$/gm, "");
  const options = { lineCounter, prettyErrors: false, uniqueKeys: false, schema: "core", resolveKnownTags: false };
  const { contents, errors, warnings } = yaml.parseDocument(plain, options);
  const converter = new Converter(lineCounter);
  const complaints = [...errors, ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  const lines = complaints.length > 0 ? plain.split("\n") : [];
  // A tab throws the parser off, and its complaints then name other causes.
  const tab = errors.length > 0 ? /^ *\t[ \t]*[^\s#]/m.exec(plain) : null;
  if (tab) converter.refuse(tab.index, TAB, TAB);
  for (const { code, pos, message } of tab ? [] : complaints.slice(0, MOST_COMPLAINTS))
    converter.refuse(
      pos[0],
      unquoted(lines[lineCounter.linePos(pos[0]).line - 1]) ?? CAUSES[code] ?? `${NOT_YAML}: ${message}`,
      CAUSES[code],
    );
  let value: unknown;
  try {
    if (converter.faults.length === 0) value = converter.convert(contents, 0);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
  }
  const { faults, positions, anchored } = converter;
  // One slip of syntax sets off several complaints about its line.
  return { value, positions, anchored, faults: faults.filter(({ line }, at) => line !== faults[at - 1]?.line) };
}
