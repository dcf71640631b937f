import { z } from "zod";
import { asMap, type Document, isMap, keysOf, mapOf } from "./document.ts";
import { inputError } from "./layer.ts";
import { withoutNulls } from "./merge.ts";
import { forThisRuleSet } from "./other-rule-sets.ts";
import { withParams } from "./params.ts";
import { PathError, resolvePath } from "./path.ts";
import type { Fault, RuleSet } from "./rule-set.ts";
import { RULE_SETS } from "./rule-sets.ts";
import type { Edition } from "./rulebook/edition.ts";
import type { Rulebook } from "./rulebook/rulebook.ts";
import type { Shelf } from "./rulebook/shelf.ts";
import { settingsSchema } from "./scenario-schema.ts";
import { type Names, namesIn, withNames } from "./schema/names.ts";
import { setAt } from "./set-at.ts";
import { hint, lookUp, spelt } from "./spelling.ts";

const CELL_KEYS = ["seed", "rulebook", "fleets", "conditions", "engagement", "voyage", "rulings", "tactics", "rules"];

/** A scenario with its params filled in and its rulebook found, but not yet checked. Paths are read against it. */
export class Draft {
  /** The keys that make up a cell. */
  readonly cell: Document;
  readonly rulebook: Rulebook;
  readonly edition: Edition;
  readonly names: Names;
  readonly faults: Fault[] = [];
  readonly notices: string[] = [];
  private readonly paths = new Map<string, string[][]>();

  /** `whereRulebook` gives the place that named the rulebook, for a message. */
  constructor(
    readonly written: Document,
    private readonly shelf: Shelf,
    private readonly whereRulebook: () => string,
  ) {
    const given = CELL_KEYS.filter((key) => (written[key] ?? null) !== null);
    const filled = mapOf(given.map((key) => [key, withParams(written, key, this.faults)]));
    this.rulebook = shelf.open(filled.rulebook ?? RULE_SETS[0].name, whereRulebook);
    const { rules = {}, rulebook: _, ...cell } = forThisRuleSet(filled, this.rulebook, this.notices);
    if (!isMap(rules)) this.faults.push({ keys: ["rules"], message: "expected a map, such as { ships: ... }" });
    this.cell = asMap(withoutNulls(cell));
    this.edition = this.rulebook.withRules(asMap(rules));
    this.names = namesIn({ ...this.edition.written, tactics: this.cell.tactics, fleets: this.cell.fleets });
  }

  /** Throws a PathError. `more` are further top-level keys that the path may name. */
  resolve(path: string, more?: z.ZodRawShape): string[][] {
    if (more) return withNames(this.names, () => this.resolveAnew(path, more));
    if (!this.paths.has(path))
      this.paths.set(
        path,
        withNames(this.names, () => this.resolveAnew(path)),
      );
    return this.paths.get(path) as string[][];
  }

  /** A path that only another rule set knows is let through, to be ignored with a notice when the cell is read. */
  private resolveAnew(path: string, more?: z.ZodRawShape): string[][] {
    const document = { ...this.written, ...this.cell, rules: this.edition.written };
    const { ruleSet } = this.rulebook;
    const others = /^\s*rules\b/i.test(path) ? [] : RULE_SETS.filter((other) => other !== ruleSet);
    let refusal: unknown;
    for (const knower of [ruleSet, ...others]) {
      try {
        return this.withoutStrayParams(resolvePath(path, document, schemaOf(knower, more)));
      } catch (error) {
        refusal ??= error;
      }
    }
    throw refusal;
  }

  private withoutStrayParams(found: string[][]): string[][] {
    const [[section, name]] = found;
    const params = keysOf(asMap(this.written.params));
    if (section !== "params" || name === undefined || params.includes(name)) return found;
    if (JSON.stringify(this.written).includes(`$${name}`)) return found;
    throw new PathError(`${name} is not among the params, and nothing uses $${name}; ${hint(name, params)}`);
  }

  /** The draft that these settings give, with the keys that each one set. `where` gives the place of a bad path. */
  with(
    settings: readonly (readonly [path: string, value: unknown])[],
    where: (path: string) => string,
    more?: z.ZodRawShape,
  ): { draft: Draft; places: Map<string, string[][]> } {
    const isRulebook = ([path]: readonly [string, unknown]): number => Number(!!spelt(path, ["rulebook"]));
    const places = new Map<string, string[][]>();
    const problems: string[] = [];
    let { written, whereRulebook } = this;
    let draft: Draft | undefined = this;
    // The rulebook goes first, since it decides what the other paths mean.
    for (const [path, value] of settings.toSorted((a, b) => isRulebook(b) - isRulebook(a))) {
      draft ??= new Draft(written, this.shelf, whereRulebook);
      try {
        const found: string[][] = draft.resolve(path, more);
        if (found[0][0] === "extends") throw new PathError("extends cannot be overridden; change it in the file");
        if (found[0][0] === "rulebook") whereRulebook = () => where(path);
        const figures: Document = draft.edition.written;
        const isIdle = (keys: string[]): boolean =>
          value === null && found.length > 1 && keys[0] === "rules" && lookUp(figures, ...keys.slice(1)) === undefined;
        for (const keys of found.toReversed()) if (!isIdle(keys)) written = setAt(written, keys, value, figures);
        places.set(path, found);
        // A number can add no name for a later path to use, unless it is a new ship's count.
        if (typeof value !== "number" || found[0].at(-1) === "count" || found[0].at(-2) === "ships") draft = undefined;
      } catch (error) {
        if (!(error instanceof PathError)) throw error;
        problems.push(`${where(path)}: ${error.message}`);
      }
    }
    if (problems.length > 0) throw inputError(problems);
    return { draft: written === this.written ? this : new Draft(written, this.shelf, whereRulebook), places };
  }
}

function schemaOf(ruleSet: RuleSet, more?: z.ZodRawShape): z.ZodType {
  return more ? z.strictObject({ ...settingsSchema(ruleSet).shape, ...more }) : settingsSchema(ruleSet);
}
