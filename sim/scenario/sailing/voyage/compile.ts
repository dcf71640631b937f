import { Chart, certainColumn, columnOf } from "../../../dice/chart.ts";
import { compileTable, type Table } from "../../../dice/table.ts";
import type { Engagement } from "../../../rules/sailing/engagement.ts";
import type { Wind } from "../../../rules/sailing/rules.ts";
import type { Vessel } from "../../../rules/sailing/vessel.ts";
import { Cruise } from "../../../rules/sailing/voyage/cruise.ts";
import type { CruiseRules } from "../../../rules/sailing/voyage/rules.ts";
import type { Sea } from "../../../rules/voyage/route.ts";
import { onceABook } from "../../once-a-book.ts";
import { compileLookout } from "../../voyage/compile-lookout.ts";
import { onceFor, sharedRules, weatherReached } from "../../voyage/compile-route.ts";
import { HOURS_A_DAY } from "../../voyage/names.ts";
import { type Seaway, VoyagePlan } from "../../voyage/voyage-plan.ts";
import { arenaOf } from "../arena.ts";
import type { Book } from "../book-schema.ts";
import { type CompiledBook, compileBook } from "../compile-rules.ts";
import type { SailingSetup, Ship } from "../ship-schema.ts";

function afterStorm({ book, rulings, winds, windAfter }: CompiledBook): Table<Wind> {
  const choice = rulings["after-storm"];
  if (choice !== "lingering") return windAfter[choice];
  return compileTable("storms.lingering", book.storms.lingering, (next) => winds[next]);
}

/** A column for each wind of the watch before, and last one for the first watch. */
function compileWinds(compiled: CompiledBook, weather: string): Chart {
  const { book, winds, windAfter } = compiled;
  const unprinted = afterStorm(compiled);
  const columns = [...Object.keys(book.weather), book.watches["first-wind"]].map((before) =>
    weather === "roll"
      ? columnOf(Object.hasOwn(windAfter, before) ? windAfter[before] : unprinted, ({ index }) => index)
      : certainColumn(winds[weather].index),
  );
  return new Chart(columns);
}

const seawayOf = onceABook((book: Book, rulings): Seaway<Ship, Vessel, Engagement, Sea, Cruise> => {
  const compiled = compileBook(book, rulings);
  const rules: CruiseRules = {
    ...sharedRules(book, rulings, HOURS_A_DAY / book.watches.hours),
    storms: Uint8Array.from(Object.values(book.weather), ({ storm }) => (storm ? 1 : 0)),
    checksEachWatch: rulings["storm-checks"] === "each-watch",
    navigationDie: book.navigation.die,
    navigatesEvery: book.navigation.every,
  };
  return {
    rules,
    arena: arenaOf(compiled),
    storm: rules.storms.indexOf(1),
    sea: onceFor(({ weather, waters }) => {
      const winds = compileWinds(compiled, weather);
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
