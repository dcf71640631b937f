import { rollOf } from "../../../dice/roll.ts";
import { compileTable, type Table } from "../../../dice/table.ts";
import type { Engagement } from "../../../rules/sailing/engagement.ts";
import type { Wind } from "../../../rules/sailing/rules.ts";
import type { Vessel } from "../../../rules/sailing/vessel.ts";
import { Cruise } from "../../../rules/sailing/voyage/cruise.ts";
import type { CruiseRules, Waters } from "../../../rules/sailing/voyage/rules.ts";
import { onceABook } from "../../once-a-book.ts";
import { compileChart, onceFor, sharedRules } from "../../voyage/compile-route.ts";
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

function compileRules(compiled: CompiledBook): CruiseRules {
  const { book, rulings, windAfter } = compiled;
  const unprinted = afterStorm(compiled);
  return {
    ...sharedRules(book, rulings, HOURS_A_DAY / book.watches.hours),
    firstWind: windAfter[book.watches["first-wind"]],
    windAfter: Object.keys(book.weather).map((wind) => (Object.hasOwn(windAfter, wind) ? windAfter[wind] : unprinted)),
    checksEachWatch: rulings["storm-checks"] === "each-watch",
    navigationRoll: rollOf(book.navigation.roll),
    navigatesEvery: book.navigation.every,
  };
}

/** The winds that the columns can lead to. */
export function windsReached({ firstWind, windAfter }: CruiseRules): number[] {
  const from = ({ roll, rows }: Table<Wind>): number[] =>
    rows.filter((row) => row.to >= roll.min && row.from <= roll.max).map(({ result }) => result.index);
  const reached = new Set(from(firstWind));
  for (const wind of reached) for (const next of from(windAfter[wind])) reached.add(next);
  return [...reached];
}

type SailingSeaway = Seaway<Ship, Vessel, Engagement, Waters, Cruise> & { readonly rules: CruiseRules };

export const seawayOf = onceABook((book: Book, rulings): SailingSeaway => {
  const compiled = compileBook(book, rulings);
  const rules = compileRules(compiled);
  return {
    rules,
    arena: arenaOf(compiled),
    storm: Object.values(book.weather).findIndex(({ storm }) => storm),
    sea: onceFor(({ weather, waters }) => {
      const named = weather === "roll" ? null : compiled.winds[weather];
      return {
        waters,
        nearLand: book.waters[waters]["near-land"],
        possible: named ? [named.index] : windsReached(rules),
        chart: compileChart(book, waters),
        named,
      };
    }),
    voyage: (battle, outfit, route) => new Cruise(rules, battle, outfit, route),
  };
});

export function compileCruise(setup: SailingSetup): VoyagePlan<Ship, Vessel, Engagement, Waters, Cruise> {
  return new VoyagePlan(setup, seawayOf(setup.book, setup.rulings));
}
