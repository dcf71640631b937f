import { z } from "zod";
import { distinct } from "../document.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../rule-sets.ts";
import { builtInRulebook } from "../rulebook/rulebook.ts";
import { settingsSchema } from "../scenario-schema.ts";
import { defaultOf, descriptionOf, type Form, formsOf, type JsonSchema, type Schema } from "../schema/form.ts";
import { withNames } from "../schema/names.ts";

export const SCHEMA_TITLE = "A seatrial scenario";

type Kind<Name extends Form["kind"]> = Extract<Form, { kind: Name }>;

const ANY_WORD: JsonSchema = { type: ["string", "number"] };
const UNSET: JsonSchema = { $ref: "#/definitions/param-or-null" };

/** The built-in names are offered, but house rules can add others. */
function namesOf({ names }: Kind<"name">): string[] {
  return distinct(RULE_SETS.flatMap((ruleSet) => withNames(builtInRulebook(ruleSet).figures.names, names)));
}

/**
 * Writes the forms of several schemas as one JSON Schema, since one file may serve every rulebook. No key is required,
 * because any map may be laid over another.
 */
class Writer {
  readonly definitions: Record<string, JsonSchema> = {
    "param-or-null": { anyOf: [{ type: "string", pattern: "\\$" }, { type: "null" }] },
  };
  private readonly ids = new Map<object, number>();

  value(schemas: readonly Schema[], isEntry = false): JsonSchema {
    const forms = schemas.flatMap(formsOf);
    const of = <Name extends Form["kind"]>(kind: Name): Kind<Name>[] =>
      forms.filter((form): form is Kind<Name> => form.kind === kind);
    const options = [
      ...of("plain").map(({ json }) => json),
      ...of("name").flatMap((form) => [{ enum: namesOf(form) }, ...(form.section ? [ANY_WORD] : [])]),
      ...of("drawn").flatMap(({ value }) => this.drawn(value)),
      ...of("list").map(({ item }): JsonSchema => ({ type: "array", items: this.value([item]) })),
      ...of("other").map(({ schema }) =>
        z.toJSONSchema(schema, { io: "input", unrepresentable: "any", target: "draft-7" }),
      ),
      ...this.maps(of("keys"), of("entries"), isEntry),
    ].filter((option) => option.enum?.length !== 0);
    const description = schemas.map(descriptionOf).find(Boolean);
    const fallback = schemas.map(defaultOf).find((value) => value !== undefined);
    const anyOf = distinct([...options.map(({ $schema: _, ...option }: JsonSchema) => option), UNSET]);
    return { description, default: fallback, anyOf };
  }

  private drawn(value: Schema): JsonSchema[] {
    const plain = (this.value([value]).anyOf ?? []).filter((option) => option !== UNSET);
    const one = { anyOf: [...plain, UNSET] };
    const properties: Record<string, JsonSchema> = {
      roll: { ...ANY_WORD, description: "Dice, rolled anew for each trial." },
      pick: { type: ["object", "array"], description: "Values with their weights, or a list, drawn for each trial." },
      ...Object.fromEntries(RULE_SET_NAMES.map((name) => [name, { ...one, description: `The value under ${name}.` }])),
    };
    return [...plain, { type: "object", properties, additionalProperties: false }];
  }

  /** A map is defined once, under a reference, because a row's effects can hold more effects. */
  private maps(keyed: readonly Kind<"keys">[], open: readonly Kind<"entries">[], isEntry: boolean): JsonSchema[] {
    if (keyed.length + open.length === 0) return [];
    const name = `map-${[...keyed.map(({ shape }) => shape), ...open].map((part) => this.idOf(part)).join("-")}${isEntry ? "e" : ""}`;
    if (!this.definitions[name]) {
      this.definitions[name] = {};
      this.definitions[name] = this.map(keyed, open, isEntry);
    }
    const counted = isEntry
      ? keyed.flatMap(({ shape }) => (shape.count ? (this.value([shape.count]).anyOf ?? []) : []))
      : [];
    return [{ $ref: `#/definitions/${name}` }, ...counted];
  }

  map(keyed: readonly Kind<"keys">[], open: readonly Kind<"entries">[], isEntry = false): JsonSchema {
    const others = [...keyed.flatMap(({ rest }) => rest ?? []), ...open.map(({ value }) => value)];
    const entry = others.length > 0 && this.value(others, true);
    const offered = open
      .flatMap(({ key }) => (key ? formsOf(key) : []))
      .flatMap((form) => (form.kind === "name" ? namesOf(form) : []));
    const properties = Object.fromEntries([
      ...offered.map((key) => [key, entry]),
      ...distinct(keyed.flatMap(({ shape }) => Object.keys(shape))).map((key) => [
        key,
        this.value(
          keyed.flatMap(({ shape }) => shape[key] ?? []),
          !!entry,
        ),
      ]),
    ]);
    if (isEntry && keyed.length > 0 && !properties.count)
      properties.like = { ...ANY_WORD, description: "Under `rules`: another entry to start from." };
    return { type: "object", properties, additionalProperties: entry };
  }

  private idOf(part: object): number {
    if (!this.ids.has(part)) this.ids.set(part, this.ids.size);
    return this.ids.get(part) as number;
  }
}

/** The JSON Schema by which editors complete and check a scenario. */
export function editorSchema(studyKeys: z.ZodRawShape): JsonSchema {
  const writer = new Writer();
  const shapes = [...RULE_SETS.map((ruleSet) => settingsSchema(ruleSet).shape), studyKeys];
  const top = writer.map(
    shapes.map((shape) => ({ kind: "keys", shape })),
    [],
  );
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: SCHEMA_TITLE,
    ...top,
    definitions: writer.definitions,
  };
}
