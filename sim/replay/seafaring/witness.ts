import type { Table } from "../../dice/table.ts";
import { compileSeafaring } from "../../scenario/seafaring/compile.ts";
import { compileBook } from "../../scenario/seafaring/compile-rules.ts";
import { inPlay } from "../../scenario/seafaring/in-play.ts";
import type { SeafaringSetup } from "../../scenario/seafaring/ship-schema.ts";
import { engagementWitness } from "../engagement/witness.ts";
import { type Witness, writtenRow } from "../witness.ts";
import { SeafaringNarrator } from "./narrator.ts";
import { rowWords } from "./row-words.ts";

export function combatTables(setup: SeafaringSetup): Table<unknown>[] {
  const { rules, compiler } = compileBook(setup.book, setup.rulings);
  return inPlay(setup).tables.map((name) =>
    name === "fire-size" ? rules.fireSize : name === "boarding" ? rules.boarding : compiler.table(name),
  );
}

export function seafaringWitness(setup: SeafaringSetup): Witness {
  const plan = compileSeafaring(setup);
  return engagementWitness(
    plan,
    { tables: combatTables(setup), rowSays: (table, rolls) => rowWords(writtenRow(setup.book, table, rolls)) },
    (cast, story) => new SeafaringNarrator(plan.battle, cast, story, setup.book),
  );
}
