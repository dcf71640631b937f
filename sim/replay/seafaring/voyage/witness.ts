import type { SeafaringSetup } from "../../../scenario/seafaring/ship-schema.ts";
import { compilePassage } from "../../../scenario/seafaring/voyage/compile.ts";
import { fightsOf } from "../../../scenario/voyage/in-play.ts";
import { voyageWitness } from "../../voyage/witness.ts";
import { type Witness, writtenRow } from "../../witness.ts";
import { SeafaringNarrator } from "../narrator.ts";
import { rowWords } from "../row-words.ts";
import { combatTables } from "../witness.ts";
import { PassageKeeper } from "./log-keeper.ts";

export function passageWitness(setup: SeafaringSetup): Witness {
  const { book } = setup;
  const plan = compilePassage(setup);
  const fights = fightsOf(setup);
  const tables = fights ? combatTables(fights) : [];
  return voyageWitness(
    setup,
    plan,
    { tables, rowSays: (table, rolls) => rowWords(writtenRow(book, table, rolls)) },
    {
      keeper: (desk) => new PassageKeeper(plan.voyage, desk),
      narrator: (cast, story) => new SeafaringNarrator(plan.battle, cast, story, book),
    },
  );
}
