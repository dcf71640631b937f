import { markdownTable } from "markdown-table";
import { z } from "zod";
import type { RuleSet } from "../sim/scenario/rule-set.ts";
import { RULE_SETS } from "../sim/scenario/rule-sets.ts";
import { builtInRulebook, prefaceKeys } from "../sim/scenario/rulebook/rulebook.ts";
import { settingsSchema } from "../sim/scenario/scenario-schema.ts";
import { defaultOf, descriptionOf, type Form, formOf, formsOf, type Schema } from "../sim/scenario/schema/form.ts";
import { studyKeys } from "../sim/studies/keys.ts";
import { listed } from "../sim/words/phrases.ts";

const INTRODUCTION = `# Scenario reference

Every key of a scenario and of a rulebook. [Writing scenarios](scenarios.md) explains how they fit together, and
\`seatrial rules\` shows the figures in force. \`npm run reference\` writes this page from the schema.

\`<name>\` stands for a name of your own or of the rulebook's, and \`<n>\` for a position in a list, from 0. A value
marked † may be drawn for each trial, with \`roll\` or \`pick\`.`;

function code(text: unknown): string {
  return `\`${text}\``;
}

function inWords(form: Form): string {
  switch (form.kind) {
    case "plain":
      return form.words;
    case "name":
      return listed([...form.names().map(code), ...(form.section ? [`a name in ${code(form.section)}`] : [])]);
    case "drawn":
      return `${formsOf(form.value).map(inWords).join(", or ")} †`;
    case "list":
      return formsOf(form.item).every(({ kind }) => kind === "keys")
        ? "a list"
        : `a list, each ${formsOf(form.item).map(inWords).join(", or ")}`;
    case "other":
      return form.schema instanceof z.ZodString
        ? "text"
        : form.schema instanceof z.ZodNumber
          ? "a number"
          : "any value";
    default:
      return "a map";
  }
}

function childrenOf(form: Form): [key: string, schema: Schema][] {
  if (form.kind === "keys")
    return [...Object.entries(form.shape), ...(form.rest ? [["<name>", form.rest] as [string, Schema]] : [])];
  if (form.kind === "entries") return [["<name>", form.value]];
  return form.kind === "list" && formsOf(form.item).some(({ kind }) => kind === "keys") ? [["<n>", form.item]] : [];
}

/** A map with many keys is set out where it first comes, and referred to after that. */
class Tables {
  private readonly firstAt = new Map<object | string, string>();

  of(shape: z.core.$ZodShape, keys = Object.keys(shape)): string {
    const rows = keys.flatMap((key) => this.rows(key, shape[key]));
    return markdownTable([["Key", "Value", "Default", "Meaning"], ...rows], { alignDelimiters: false });
  }

  private rows(path: string, schema: Schema): string[][] {
    const forms = formsOf(schema);
    const map = forms.find((form) => form.kind === "keys");
    const earlier = map && this.firstAt.get(map.shape);
    if (map && !earlier) this.firstAt.set(map.shape, path);
    const value = earlier ? `as ${code(earlier)}` : [...new Set(forms.map(inWords))].join(", or ");
    const fallback = defaultOf(schema);
    const row = [code(path), value, fallback === undefined ? "" : code(fallback), descriptionOf(schema) ?? ""];
    const opened = earlier ? [] : forms.filter((form) => !map || form.kind !== "list");
    const under = opened.flatMap(childrenOf).flatMap(([key, child]) => this.rows(`${path}.${key}`, child));
    const contents = JSON.stringify(under.map(([key, ...rest]) => [key.slice(path.length + 1), rest]));
    if (under.length > 2 && this.firstAt.has(contents)) return [row.with(1, `as ${code(this.firstAt.get(contents))}`)];
    this.firstAt.set(contents, path);
    return value === "a map" && !row[3] && under.length > 0 ? under : [row, ...under];
  }
}

function rulingsOf(ruleSet: RuleSet): string {
  const defaults = builtInRulebook(ruleSet).rulings;
  const rows = Object.entries(ruleSet.rulings).map(([name, { question, choices }]) => [
    code(`rulings.${name}`),
    question,
    Object.entries(choices)
      .map(([choice, meaning]) => `${code(choice)}${choice === defaults[name] ? " (default)" : ""}: ${meaning}`)
      .join("; "),
  ]);
  return markdownTable([["Key", "Question", "Choices"], ...rows], { alignDelimiters: false });
}

function ruleSetSections(ruleSet: RuleSet): string[] {
  const { title } = builtInRulebook(ruleSet);
  const book = formOf(ruleSet.book);
  return [
    `## ${title}: fleets and ships`,
    new Tables().of(settingsSchema(ruleSet).shape, ["fleets"]),
    `## ${title}: rulings`,
    rulingsOf(ruleSet),
    `## ${title}: rules`,
    "These go under `rules` in a scenario, or at the top of a rulebook file. Any `<name>` in a section may say `like`.",
    new Tables().of(book.kind === "keys" ? book.shape : {}),
  ];
}

/** The text of docs/reference.md. */
export function reference(): string {
  const { fleets: _, rulings: __, rules: ___, ...common } = settingsSchema(RULE_SETS[0]).shape;
  const sections = [
    INTRODUCTION,
    "## Every scenario",
    new Tables().of(common),
    "## Studies",
    new Tables().of(studyKeys),
    ...RULE_SETS.flatMap(ruleSetSections),
    "## A rulebook file",
    "Besides its figures and its default `rulings`, a rulebook has these keys.",
    new Tables().of(prefaceKeys),
  ];
  return `${sections.join("\n\n")}\n`;
}
