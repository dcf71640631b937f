import type { Table } from "../../dice/table.ts";
import { allValues } from "../../scenario/in-play.ts";
import { compileSailing } from "../../scenario/sailing/compile.ts";
import { compileBook } from "../../scenario/sailing/compile-rules.ts";
import { inPlay } from "../../scenario/sailing/in-play.ts";
import type { SailingSetup } from "../../scenario/sailing/ship-schema.ts";
import { engagementWitness } from "../engagement/witness.ts";
import type { Witness } from "../witness.ts";
import { SailingNarrator } from "./narrator.ts";
import { rowWords } from "./row-words.ts";

export function combatTables(setup: SailingSetup): Table<unknown>[] {
  const { book, bands, windAfter } = compileBook(setup.book, setup.rulings);
  const play = inPlay(setup);
  const rolled = allValues<string>([setup.conditions.weather]).includes("roll");
  return [
    ...(rolled ? [windAfter[book.watches["first-wind"]]] : []),
    ...(play.crewChecks ? play.bands.map((band) => bands[band].check) : []),
  ];
}

export function sailingWitness(setup: SailingSetup): Witness {
  const plan = compileSailing(setup);
  return engagementWitness(
    plan,
    { tables: combatTables(setup), rowSays: (table, rolls) => rowWords(setup.book, table, rolls) },
    (cast, story) => new SailingNarrator(plan.battle, cast, story, setup.book),
  );
}
