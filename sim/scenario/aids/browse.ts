import { columns } from "../../words/columns.ts";
import { either } from "../../words/phrases.ts";
import { printable } from "../../words/printable.ts";
import { asMap, keysOf, shown } from "../document.ts";
import type { Draft } from "../draft.ts";
import { inputError } from "../layer.ts";
import { PathError, schemasAt } from "../path.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../rule-sets.ts";
import { figureAt, figuresUnder, isTable, originOf, rulesPath } from "../rulebook/figures.ts";
import { builtInRulebook } from "../rulebook/rulebook.ts";
import { isFile } from "../rulebook/shelf.ts";
import { descriptionOf } from "../schema/form.ts";
import { folded, hint, lookUp, spelt } from "../spelling.ts";
import { inline } from "./inline.ts";
import { openRules, tablesOf } from "./open-rules.ts";
import { tableOdds } from "./table-odds.ts";

type Keys = readonly string[];

/** Origins are told by a mark after each figure, where there is no room for words. */
const MARKS = { printed: " ", recovered: "r", house: "h" };

function meaningOf({ edition }: Draft, keys: Keys): string {
  return schemasAt(edition.ruleSet.book, edition.written, keys).map(descriptionOf).find(Boolean) ?? "";
}

function choiceOf({ cell, rulebook }: Draft, name: string): string {
  return String(lookUp(cell.rulings, name) ?? rulebook.rulings[name]);
}

function rulingInFull(draft: Draft, name: string): string {
  const { question, choices } = draft.rulebook.ruleSet.rulings[name];
  const rows = Object.entries(choices).map(([choice, meaning]) => [
    folded(choice) === folded(choiceOf(draft, name)) ? `${choice} (in force)` : choice,
    meaning,
  ]);
  return `rulings.${name} (house): ${question}\n${columns(rows)}`;
}

function figuresInFull(draft: Draft, paths: readonly Keys[]): string[] {
  const { rulebook, edition } = draft;
  const figures = paths.flatMap((keys) => figuresUnder(edition, keys));
  const tables = figures.filter((keys) => isTable(figureAt(edition, keys)));
  const told = new Set<string>();
  const rows = figures
    .filter((keys) => !tables.includes(keys))
    .map((keys) => {
      const meaning = meaningOf(draft, keys);
      const isNew = !told.has(meaning) && told.add(meaning);
      return [
        rulesPath(keys),
        inline(figureAt(edition, keys)),
        originOf(rulebook, edition, keys),
        isNew ? meaning : "",
      ];
    });
  return [
    ...(rows.length > 0 ? [columns([["path", "value", "origin", ""], ...rows])] : []),
    ...tables.map(
      (keys) => `${printable(rulesPath(keys))} (${originOf(rulebook, edition, keys)})\n${tableOdds(edition, keys)}`,
    ),
  ];
}

/** A bare name is looked for in every section. */
function pathsFor(draft: Draft, path: string): Keys[] {
  const sections = { ...draft.edition.written, rulings: draft.rulebook.rulings };
  const [first] = path.split(".");
  const entries = keysOf(sections).flatMap((section) =>
    keysOf(asMap(lookUp(sections, section))).map((name) => ({ section, name })),
  );
  const homes = entries.filter(({ name }) => folded(name) === folded(first)).map(({ section }) => `${section}.${path}`);
  const isWhole = first === "*" || spelt(first, ["rules", ...keysOf(sections)]);
  if (!isWhole && homes.length === 0) {
    const fix = hint(first, [...new Set([...keysOf(sections), ...entries.map(({ name }) => name)])]);
    throw inputError([`the rulebook has no ${shown(first)}; ${fix}`]);
  }
  return (isWhole ? [path, ...(path === first ? homes : [])] : homes).flatMap((whole) => resolved(draft, whole));
}

function resolved(draft: Draft, path: string): Keys[] {
  try {
    const found = draft.resolve(/^rul(es|ings)\b/i.test(path) ? path : `rules.${path}`);
    const missing =
      found.length === 1 &&
      found[0][0] === "rules" &&
      lookUp(draft.edition.written, ...found[0].slice(1)) === undefined;
    if (!missing) return found;
    // A path may name something new, but there would be nothing to show.
    const [above, name] = [found[0].slice(1, -1), found[0][found[0].length - 1]];
    const fix = hint(name, keysOf(asMap(lookUp(draft.edition.written, ...above))));
    throw new PathError(`${rulesPath(above)} has no ${shown(name)}; ${fix}`);
  } catch (error) {
    throw error instanceof PathError ? inputError([error.message.replace(/^.*? is not a path: /, "")]) : error;
  }
}

function detail(draft: Draft, path: string): string[] {
  const paths = pathsFor(draft, path);
  const rulings = Object.keys(draft.rulebook.ruleSet.rulings).filter((name) =>
    paths.some(([section, only = name]) => section === "rulings" && only === name),
  );
  const figures = paths.filter(([section]) => section === "rules").map((keys) => keys.slice(1));
  return [...figuresInFull(draft, figures), ...rulings.map((name) => rulingInFull(draft, name))];
}

/** A few ships to a block, so that the lines fit a terminal. */
function shipsSideBySide({ rulebook, edition }: Draft): string {
  const types = keysOf(edition.book.ships);
  const figures = [
    ...new Set(types.flatMap((type) => figuresUnder(edition, ["ships", type]).map((keys) => keys.slice(2).join(".")))),
  ];
  function cell(keys: Keys): string {
    const value = figureAt(edition, keys);
    return value === undefined ? "-" : `${inline(value)} ${MARKS[originOf(rulebook, edition, keys)]}`;
  }
  const blocks = Array.from({ length: Math.ceil(types.length / 6) }, (_, at) => types.slice(at * 6, at * 6 + 6));
  return blocks
    .map((block) =>
      columns([
        ["", ...block],
        ...figures.map((key) => [key, ...block.map((type) => cell(["ships", type, ...key.split(".")]))]),
      ]),
    )
    .join("\n\n");
}

function overview(draft: Draft, reference: string): string[] {
  const { rulebook, edition } = draft;
  const tables = tablesOf(edition).map((keys) => [
    rulesPath(keys),
    inline(lookUp(edition.book, ...keys, "roll")),
    originOf(rulebook, edition, keys),
  ]);
  const rulings = Object.entries(rulebook.ruleSet.rulings).map(([name, { choices }]) => [
    `rulings.${name}`,
    choiceOf(draft, name),
    Object.keys(choices)
      .filter((choice) => choice !== choiceOf(draft, name))
      .join(", "),
  ]);
  const sections = keysOf(edition.written).map((section) => [rulesPath([section]), meaningOf(draft, [section])]);
  return [
    [rulebook.title, ...rulebook.sources].map(printable).join("\n  "),
    `Ships, at rules.ships.<type>.<figure> (r: recovered, h: house, the rest: printed)\n${shipsSideBySide(draft)}`,
    `Tables\n${columns([["path", "roll", "origin"], ...tables])}`,
    `Rulings, all of them house\n${columns([["path", "in force", "or"], ...rulings])}`,
    `Sections\n${columns(sections)}`,
    `To see any of these in full, add its name or path: seatrial rules ${reference} ${printable(keysOf(edition.book.ships)[0])}`,
  ];
}

function rulebooks(): string[] {
  const rows = RULE_SETS.map((ruleSet) => {
    const { title, figures } = builtInRulebook(ruleSet);
    return [ruleSet.name, `${title}: ${keysOf(asMap(figures.written.ships)).join(", ")}`];
  });
  return [`Rulebooks\n${columns(rows)}`, `To see one: seatrial rules ${RULE_SET_NAMES[0]}`];
}

/** `seatrial rules dromond` leaves out the rulebook. */
function refuseBarePath(reference: string): void {
  if (isFile(reference) || spelt(reference, RULE_SET_NAMES)) return;
  const commands = RULE_SET_NAMES.filter((name) => {
    try {
      return pathsFor(openRules(name), reference).length > 0;
    } catch {
      return false;
    }
  }).map((name) => `seatrial rules ${name} ${printable(reference)}`);
  if (commands.length > 0) throw inputError([`name the rulebook first: ${either(commands)}`]);
}

/** The rulebooks, one rulebook, or all that lies under one of its paths. */
export function browse(reference?: string, path?: string): string {
  if (reference === undefined) return rulebooks().join("\n\n");
  if (path === undefined) refuseBarePath(reference);
  const draft = openRules(reference);
  return (path === undefined ? overview(draft, reference) : detail(draft, path.trim())).join("\n\n");
}
