import { Chart, type Column, certainColumn, columnOf } from "../../../dice/chart.ts";
import { compileTable, type WrittenTable } from "../../../dice/table.ts";
import type { Engagement } from "../../../rules/sailing/engagement.ts";
import type { Vessel } from "../../../rules/sailing/vessel.ts";
import { Cruise } from "../../../rules/sailing/voyage/cruise.ts";
import type { CruiseRules } from "../../../rules/sailing/voyage/rules.ts";
import type { Sea } from "../../../rules/voyage/route.ts";
import { onceABook } from "../../once-a-book.ts";
import { compileLookout } from "../../voyage/compile-lookout.ts";
import { type Conditions, sharedRules, weatherReached } from "../../voyage/compile-route.ts";
import { HOURS_A_DAY } from "../../voyage/names.ts";
import { onceARecipe } from "../../voyage/once-a-recipe.ts";
import { type Seaway, VoyagePlan } from "../../voyage/voyage-plan.ts";
import { arenaOf } from "../arena.ts";
import type { Book } from "../book-schema.ts";
import { compileBook } from "../compile-rules.ts";
import type { SailingSetup, Ship } from "../ship-schema.ts";

type NamedTable = readonly [path: string, table: WrittenTable<string>];

/** The table for each wind of the watch before, and last the one for the first watch. */
function windTables(book: Book, afterStorm: string): NamedTable[] {
  const printed = (wind: string): NamedTable => [`wind-after.${wind}`, book["wind-after"][wind]];
  const unprinted: NamedTable =
    afterStorm === "lingering" ? ["storms.lingering", book.storms.lingering] : printed(afterStorm);
  const before = [...Object.keys(book.weather), book.watches["first-wind"]];
  return before.map((wind) => (Object.hasOwn(book["wind-after"], wind) ? printed(wind) : unprinted));
}

const windsOf = onceARecipe(([weather, names, tables]: [string, string[], NamedTable[]]): Chart => {
  const rolled = ([path, written]: NamedTable): Column =>
    columnOf(
      compileTable(path, written, (name) => name),
      (name) => names.indexOf(name),
    );
  return new Chart(tables.map((table) => (weather === "roll" ? rolled(table) : certainColumn(names.indexOf(weather)))));
});

const seawayOf = onceABook((book: Book, rulings): Seaway<Ship, Vessel, Engagement, Sea, Cruise> => {
  const rules: CruiseRules = {
    ...sharedRules(book, rulings, HOURS_A_DAY / book.watches.hours),
    storms: Uint8Array.from(Object.values(book.weather), ({ storm }) => (storm ? 1 : 0)),
    checksEachWatch: rulings["storm-checks"] === "each-watch",
    navigationDie: book.navigation.die,
    navigatesEvery: book.navigation.every,
  };
  return {
    rules,
    arena: arenaOf(compileBook(book, rulings)),
    storm: rules.storms.indexOf(1),
    sea: onceARecipe(({ weather, waters }: Conditions) => {
      const winds = windsOf([weather, Object.keys(book.weather), windTables(book, rulings["after-storm"])]);
      return {
        waters,
        nearLand: book.waters[waters]["near-land"],
        possible: weatherReached(winds, (wind) => wind),
        winds,
        lookout: compileLookout(book, waters),
      };
    }),
    voyage: (battle, outfit, route) => new Cruise(rules, battle, outfit, route),
  };
});

export function compileCruise(setup: SailingSetup): VoyagePlan<Ship, Vessel, Engagement, Sea, Cruise> {
  return new VoyagePlan(setup, seawayOf(setup.book, setup.rulings));
}
