import type { z } from "zod";
import type { Settled, Setup, ShipSetup } from "./setup.ts";

/** Something wrong at `keys`, counted from whatever was being checked. The message gives the cause and the fix. */
export interface Fault {
  readonly keys: readonly (string | number)[];
  readonly message: string;
}

/** A gap in the text that a designer can fill in more than one way. The rulebook's `rulings` holds the default. */
export interface Ruling<Cell = Setup> {
  readonly question: string;
  /** What each choice means. */
  readonly choices: Readonly<Record<string, string>>;
  /** False only where no choice could change any trial of this cell. */
  touches(setup: Cell): boolean;
}

/** What the scenario language and the studies need to know about a rule set. Workers need none of it. */
export interface RuleSet<Book = unknown, Ship extends ShipSetup = ShipSetup> {
  /** Its rulebook is `scenarios/rulebooks/<name>.yaml`. */
  readonly name: string;
  /** The rulebook, less the `title`, `sources`, `origins` and `rulings` that every rulebook has. */
  readonly book: z.ZodType<Book>;
  /** A ship's keys, besides those of `ShipSetup`. */
  readonly shipKeys: z.ZodRawShape;
  readonly rulings: Readonly<Record<string, Ruling<Setup<Book, Ship>>>>;
  /** Faults that span several of a rulebook's figures. */
  checkBook(book: Book): Fault[];
  /** Faults of one ship whose draws have been made. */
  checkShip(book: Book, ship: Settled<Ship>): Fault[];
  /** What one ship costs with everything and everyone aboard, in gp. */
  cost(book: Book, ship: Settled<Ship>): number;
  /** How many troops a type has room for. */
  deckSpace(book: Book, type: string): number;
  /** The paths in the rulebook that this cell can read, each as its keys. A path stands for all that is under it. */
  figuresUsed(setup: Setup<Book, Ship>): string[][];
}
