import { z } from "zod";
import { memo } from "../../dice/memo.ts";
import { shown } from "../document.ts";
import type { Fault } from "../rule-set.ts";
import { remembering } from "./names.ts";

export type Schema = z.core.$ZodType;
export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** What a schema accepts, in a shape that paths, the editor's schema and the reference can all walk. */
export type Form =
  | { kind: "plain"; words: string; json: JsonSchema }
  | { kind: "name"; names: () => readonly string[]; section?: string }
  | { kind: "keys"; shape: z.core.$ZodShape; rest?: Schema }
  | { kind: "entries"; value: Schema; key?: Schema }
  | { kind: "list"; item: Schema }
  | { kind: "either"; options: readonly Schema[] }
  | { kind: "drawn"; value: Schema }
  | { kind: "other"; schema: Schema };

/** How a reader reports faults, and reads the parts of its value. */
export class Reading {
  constructor(
    private readonly payload: z.core.ParsePayload,
    private readonly context: z.core.ParseContextInternal,
  ) {}

  get faults(): number {
    return this.payload.issues.length;
  }

  fault(message: string, ...path: (string | number)[]): never {
    this.payload.issues.push({ code: "custom", message, path, input: this.payload.value });
    return undefined as never;
  }

  part<Value>(schema: z.core.$ZodType<Value>, value: unknown, ...path: (string | number)[]): Value {
    const read = schema._zod.run({ value, issues: [] }, this.context) as z.core.ParsePayload<Value>;
    for (const issue of read.issues) this.payload.issues.push({ ...issue, path: [...path, ...(issue.path ?? [])] });
    return read.value;
  }
}

interface ReaderDefinition extends z.core.$ZodTypeDef {
  form: Form;
  read(written: unknown, reading: Reading): unknown;
}

const Reader = z.core.$constructor<z.ZodType, ReaderDefinition>("Reader", (schema, definition) => {
  z.ZodType.init(schema, definition);
  schema._zod.parse = remembering((payload, context) => {
    payload.value = definition.read(payload.value, new Reading(payload, context));
    return payload;
  });
});

/** A zod schema that reads a value in its own way. */
export function reader<Value>(form: Form, read: (written: unknown, reading: Reading) => Value): z.ZodType<Value> {
  return new Reader({ type: "custom", form, read }) as z.ZodType<Value>;
}

/** The schema that an optional, a default, a transform or a lazy schema stands for. */
function innerOf(schema: Schema): Schema | undefined {
  if (schema instanceof z.ZodPipe) return schema.in;
  if (schema instanceof z.ZodLazy) return schema._zod.innerType;
  return (schema._zod.def as { innerType?: Schema }).innerType;
}

export function descriptionOf(schema: Schema): string | undefined {
  const inner = innerOf(schema);
  return z.globalRegistry.get(schema)?.description || (inner && descriptionOf(inner));
}

/** Only a plain default is worth telling. */
export function defaultOf(schema: Schema): unknown {
  const { defaultValue } = schema._zod.def as { defaultValue?: unknown };
  return typeof defaultValue === "object" ? undefined : defaultValue;
}

export function formOf(schema: Schema): Form {
  const inner = innerOf(schema);
  if (inner) return formOf(inner);
  if (schema instanceof Reader) return (schema._zod.def as ReaderDefinition).form;
  if (schema instanceof z.ZodArray) return { kind: "list", item: schema.element };
  if (schema instanceof z.ZodUnion) return { kind: "either", options: schema.options };
  if (schema instanceof z.ZodRecord) return { kind: "entries", value: schema.valueType };
  if (!(schema instanceof z.ZodObject)) return { kind: "other", schema };
  const { catchall } = schema.def;
  return { kind: "keys", shape: schema.shape, rest: catchall instanceof z.ZodNever ? undefined : catchall };
}

/** Each form that a value may take. */
export const formsOf: (schema: Schema) => readonly Form[] = memo(10_000, (schema: Schema) => {
  const form = formOf(schema);
  return form.kind === "either" ? form.options.flatMap(formsOf) : [form];
});

const MISSING = "is missing";

export function isMissing({ message }: Fault): boolean {
  return message.startsWith(MISSING);
}

export function expected(words: string, written: unknown): string {
  return written === undefined ? `${MISSING}; give ${words}` : `expected ${words}, not ${shown(written)}`;
}

const KINDS: Readonly<Record<string, string>> = {
  array: "a list, such as [a, b]",
  object: "a map of keys and values",
  string: "text",
};

function inWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") return expected(KINDS[issue.expected] ?? "a value", issue.input);
  if (issue.code === "too_small" && issue.origin === "array") return `needs at least ${issue.minimum} in its list`;
  if (issue.code === "too_big" && issue.origin === "array") return `may have at most ${issue.maximum} in its list`;
  return undefined;
}

const context = { async: false, error: inWords };

/** Unlike `safeParse`, gives the parts that are sound beside the faults, so that they can be checked further. */
export function read<Value>(schema: z.core.$ZodType<Value>, written: unknown): { value: Value; faults: Fault[] } {
  const { value, issues } = schema._zod.run({ value: written, issues: [] }, context) as z.core.ParsePayload<Value>;
  const faults = issues
    .map((issue) => z.core.util.finalizeIssue(issue, context, z.config()))
    .map(({ path, message }) => ({ keys: path as (string | number)[], message }));
  return { value, faults };
}
