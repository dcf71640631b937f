import { listed } from "../../words/phrases.ts";
import { asMap, type Document, keysOf } from "../document.ts";
import type { Fault, RuleSet } from "../rule-set.ts";
import { isMissing, read } from "../schema/form.ts";
import { type Names, namesIn, withNames } from "../schema/names.ts";
import { nearest } from "../spelling.ts";
import { overlay } from "./overlay.ts";

/** What every rule set's book has. */
export interface CommonBook {
  readonly defaults: { weather: string; season?: string; waters: string; range: number } & Document;
  readonly ships: Readonly<Record<string, Document>>;
}

function entryOf({ keys }: Fault): string {
  return JSON.stringify(keys.slice(0, 2));
}

/** A rulebook's figures with some changes. They are checked when first asked for. */
export class Edition {
  /** As written, with every `like` filled in. */
  readonly written: Document;
  readonly names: Names;
  private readonly overlayFaults: Fault[] = [];
  private result?: { book: CommonBook; faults: Fault[] };

  constructor(
    readonly ruleSet: RuleSet,
    private readonly base: Document,
    readonly changes: Document = {},
  ) {
    this.written = overlay(base, changes, this.overlayFaults);
    this.names = namesIn(this.written);
  }

  /** Whole only where there are no faults. */
  get book(): CommonBook {
    return this.checked().book;
  }

  get faults(): readonly Fault[] {
    return this.checked().faults;
  }

  private checked(): { book: CommonBook; faults: Fault[] } {
    if (!this.result) {
      const { value, faults } = withNames(this.names, () => read(this.ruleSet.book, this.written));
      const found = [...this.overlayFaults, ...this.gathered(faults)];
      this.result = { book: value as CommonBook, faults: found.length > 0 ? found : this.ruleSet.checkBook(value) };
    }
    return this.result;
  }

  /** A misspelt name makes a new entry that lacks nearly everything. That is one mistake, and gets one message. */
  private gathered(faults: readonly Fault[]): Fault[] {
    const explained = new Set(this.overlayFaults.map(entryOf));
    const lacking = new Map<string, Fault[]>();
    const others = faults.filter((fault) => {
      const [section, name] = fault.keys;
      if (fault.keys.length !== 3 || !isMissing(fault) || Object.hasOwn(asMap(this.base[section]), name)) return true;
      if (!explained.has(entryOf(fault))) lacking.set(entryOf(fault), [...(lacking.get(entryOf(fault)) ?? []), fault]);
      return false;
    });
    const gathered = [...lacking.values()].map((missing) => {
      const [section, name] = missing[0].keys;
      const known = keysOf(asMap(this.base[section]));
      const near = nearest(String(name), known);
      const keys = listed(missing.map((fault) => String(fault.keys[2])));
      const fix = `${near ? `did you mean ${near}? If not, ` : ""}give them, or start from like: ${near ?? known[0]}`;
      return { keys: [section, name], message: `is new, and lacks ${keys}; ${fix}` };
    });
    return [...others, ...gathered];
  }
}
