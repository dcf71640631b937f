import { compileBook } from "../../../scenario/sailing/compile-rules.ts";
import type { SailingSetup } from "../../../scenario/sailing/ship-schema.ts";
import { compileCruise } from "../../../scenario/sailing/voyage/compile.ts";
import { bandsChecked } from "../../../scenario/sailing/voyage/in-play.ts";
import { fightsOf } from "../../../scenario/voyage/in-play.ts";
import { voyageWitness } from "../../voyage/witness.ts";
import type { Witness } from "../../witness.ts";
import { SailingNarrator } from "../narrator.ts";
import { rowWords } from "../row-words.ts";
import { combatTables } from "../witness.ts";
import { CruiseKeeper } from "./log-keeper.ts";

export function cruiseWitness(setup: SailingSetup): Witness {
  const { book, rulings } = setup;
  const plan = compileCruise(setup);
  const { bands } = compileBook(book, rulings);
  const fights = fightsOf(setup);
  const tables = [...bandsChecked(setup).map((band) => bands[band].check), ...(fights ? combatTables(fights) : [])];
  return voyageWitness(
    setup,
    plan,
    { tables, rowSays: (table, rolls) => rowWords(book, table, rolls) },
    {
      keeper: (desk) => new CruiseKeeper(plan.voyage, desk),
      narrator: (cast, story) => new SailingNarrator(plan.battle, cast, story, book),
    },
  );
}
