import { z } from "zod";
import { either } from "../words/phrases.ts";
import { asMap, isMap, keysOf, shown } from "./document.ts";
import { type Form, formOf, formsOf, type Schema } from "./schema/form.ts";
import { fixForKey, homeOf } from "./schema/keys.ts";
import { hint, lookUp, MOST_GUESSES, spelt } from "./spelling.ts";
import { keys } from "./values.ts";

/** Says why a path names nothing, or could name two things. */
export class PathError extends Error {}

const LONGEST = 500;
/** A row's effects can nest without end, and `*` would follow them all. */
const MOST_WALKED = 50_000;
/** A ship's keys lie under four others. */
const DEEPEST_HOME = 4;
const anything = z.unknown();
const draw = keys({ roll: z.string(), pick: anything });
/** Setting one of these makes an entry that was not there. Any other key under an unknown name is taken for a slip. */
const MAKERS = ["count", "type", "like"];

/** The parts of `a.b.0.c`, which may also be written `a.b[0].c`. A name with dots in it spans several. */
function splitPath(path: string): string[] {
  if (path.length > LONGEST) throw new PathError(`a path may have at most ${LONGEST} characters`);
  return path.replace(/\[(\d+|\*)\](?=$|[.[])/g, ".$1").split(".");
}

/** The forms that can hold a key, where the value is now `node`. */
export function holders(schemas: readonly Schema[], node: unknown): Form[] {
  const forms = schemas.flatMap(formsOf).map((form) => (form.kind === "drawn" ? formOf(draw) : form));
  return forms.filter((form) =>
    form.kind === "other"
      ? form.schema instanceof z.ZodUnknown && typeof node === "object"
      : form.kind === "list"
        ? Array.isArray(node)
        : !Array.isArray(node) && (form.kind === "keys" || form.kind === "entries"),
  );
}

function offered(form: Form): readonly string[] {
  if (form.kind === "keys") return Object.keys(form.shape);
  const key = form.kind === "entries" && form.key ? formOf(form.key) : undefined;
  return key?.kind === "name" ? key.names() : [];
}

function childOf(form: Form, key: string): Schema | undefined {
  if (form.kind === "keys") return Object.hasOwn(form.shape, key) ? form.shape[key] : form.rest;
  if (form.kind === "entries") return form.value;
  return form.kind === "list" ? form.item : anything;
}

function takesNewNames(form: Form): boolean {
  return form.kind === "keys" ? !!form.rest : form.kind === "entries" ? !form.key : form.kind === "other";
}

export function schemasUnder(forms: readonly Form[], key: string): Schema[] {
  return forms.flatMap((form) => childOf(form, key) ?? childOf(form, spelt(key, offered(form)) ?? key) ?? []);
}

/** The schemas that could read the value at these keys. None if the keys lead nowhere. */
export function schemasAt(schema: Schema, document: unknown, path: readonly (string | number)[]): Schema[] {
  return path.reduce<Schema[]>(
    (schemas, key, at) => schemasUnder(holders(schemas, lookUp(document, ...path.slice(0, at))), String(key)),
    [schema],
  );
}

/** The exact keys that a path stands for in a document, whether or not the document sets them. */
export function resolvePath(path: string, document: unknown, schema: Schema): string[][] {
  const parts = splitPath(path);
  /** What was found, by how many parts each key took. */
  const readings = new Map<string, string[][]>();
  let walked = 0;
  let failure = { at: -1, message: "" };

  function walk(node: unknown, schemas: readonly Schema[], at: number, found: string[], reading: string): boolean {
    if (++walked > MOST_WALKED) throw new PathError(`${shown(path)} stands for too many values; use fewer *`);
    if (at === parts.length) {
      readings.set(reading, readings.get(reading) ?? []);
      readings.get(reading)?.push(found);
      return true;
    }
    const forms = holders(schemas, node);
    const present = forms.length > 0 && (isMap(node) || Array.isArray(node)) ? keysOf(node) : [];
    const offers = forms.flatMap(offered);
    const mayBeLike = found[0] === "rules" && found.length === 3 && forms.length > 0;
    const known = [...new Set([...present.map((key) => spelt(key, offers) ?? key), ...offers])];

    function step(key: string, taken: number): boolean {
      const children = forms.flatMap((form) => childOf(form, key) ?? []);
      return walk(lookUp(node, key), children, at + taken, [...found, key], `${reading}${taken},`);
    }

    const part = parts[at];
    const every = forms.some(({ kind }) => kind === "keys") ? known : present;
    const steps: [string | undefined, number][] =
      part.trim() === "*"
        ? every.map((key) => [key, 1])
        : parts
            .slice(at)
            .map((_, more) => [
              spelt(parts.slice(at, at + more + 1).join("."), mayBeLike ? [...known, "like"] : known),
              more + 1,
            ]);
    const matches = steps.filter((match): match is [string, number] => match[0] !== undefined);
    if (matches.length > 0) return matches.filter(([key, taken]) => step(key, taken)).length > 0;

    const rest = parts.slice(at + 1);
    const makes = rest.length === 0 || (rest.length === 1 && !!spelt(rest[0], MAKERS) && !parts.includes("*"));
    const isName = !["", "*", "__proto__"].includes(part.trim());
    if (makes && isName && forms.some(takesNewNames) && step(part.trim(), 1)) return true;
    if (at > failure.at) failure = { at, message: whyNot(part, found, node, known, forms) };
    return false;
  }

  walk(document, [schema], 0, [], "");
  const [first, second] = readings.values();
  if (!first) {
    const wholes = failure.at === 0 ? wholePaths(path, document, schema) : [];
    const why = wholes.length > 0 ? `did you mean ${either(wholes, MOST_GUESSES)}?` : failure.message;
    throw new PathError(`${shown(path)} is not a path: ${why}`);
  }
  if (!second) return first;
  const [one, other] = [first, second].map(([found]) => found.map(shown).join(" > "));
  throw new PathError(`${shown(path)} is ambiguous: it could mean ${one} or ${other}; rename the one with a dot`);
}

/** The paths of which `tail` is only the end, as `marines` or `cog.hull` is. The scenario's own come before the rules'. */
function wholePaths(tail: string, document: unknown, schema: Schema): string[] {
  const [head] = splitPath(tail);
  const top = formOf(schema);
  if (top.kind !== "keys" || homeOf(head, top.shape)) return [];

  function homes(node: unknown, schemas: readonly Schema[], above: readonly string[]): string[] {
    if (!isMap(node) || above.length > DEEPEST_HOME) return [];
    const forms = holders(schemas, node);
    const here = above.length > 0 && spelt(head, [...keysOf(node), ...forms.flatMap(offered)]) ? [above.join(".")] : [];
    const below = keysOf(node).flatMap((key) => homes(node[key], schemasUnder(forms, key), [...above, key]));
    return [...here, ...below];
  }

  function isPath(path: string): boolean {
    try {
      return resolvePath(path, document, schema).length > 0;
    } catch {
      return false;
    }
  }

  const { fleets, params, rules } = asMap(document);
  const found = [{ fleets, params }, { rules }].map((part) =>
    homes(part, [schema], [])
      .map((home) => `${home}.${tail}`)
      .filter(isPath),
  );
  return found.find(({ length }) => length > 0) ?? [];
}

function whyNot(
  part: string,
  found: readonly string[],
  node: unknown,
  known: readonly string[],
  [form]: Form[],
): string {
  const parent = found.join(".") || "a scenario";
  if (Array.isArray(node)) return `${parent} is a list; give a position from 0 to ${node.length - 1}`;
  if (known.length === 0) return `${parent} has nothing under it`;
  const fix = form.kind === "keys" && !form.rest ? fixForKey(part, form.shape) : hint(part, known);
  return `${parent} has no ${shown(part)}; ${fix}`;
}
