import { binomialOf, successes } from "../../../dice/binomial.ts";
import { Chart, type Column, certainColumn, columnOf } from "../../../dice/chart.ts";
import { rollOf } from "../../../dice/roll.ts";
import { compileTable, type WrittenTable } from "../../../dice/table.ts";
import type { Engagement } from "../../../rules/seafaring/engagement.ts";
import type { Ship } from "../../../rules/seafaring/ship.ts";
import { Passage } from "../../../rules/seafaring/voyage/passage.ts";
import { type Ocean, type PassageRules, Peril, type Sky } from "../../../rules/seafaring/voyage/rules.ts";
import { onceABook } from "../../once-a-book.ts";
import type { Setup } from "../../setup.ts";
import { compileLookout } from "../../voyage/compile-lookout.ts";
import { type Conditions, sharedRules, weatherReached } from "../../voyage/compile-route.ts";
import { HOURS_A_DAY } from "../../voyage/names.ts";
import { onceARecipe } from "../../voyage/once-a-recipe.ts";
import { type Seaway, VoyagePlan } from "../../voyage/voyage-plan.ts";
import { arenaOf } from "../arena.ts";
import type { Book } from "../book-schema.ts";
import { compileBook } from "../compile-rules.ts";
import type { SeafaringSetup, Ship as ShipSpec } from "../ship-schema.ts";

const MINUTES_A_DAY = 60 * HOURS_A_DAY;
const PERILS = { none: Peril.None, rowing: Peril.Rowing, all: Peril.Storm };

function compileSkies({ weather, day }: Book): Sky[] {
  return Object.values(weather).map((kind) => ({
    sail: kind.sail * day["sail-hours"],
    adverseSail: kind.sail * day["sail-hours"] * day.adverse.sail,
    row: kind.row * day["oar-hours"],
    peril: PERILS[kind.check ?? "none"],
    modifier: Math.round(kind.modifier ?? 0),
  }));
}

function compileRules(book: Book, rulings: Setup["rulings"]): PassageRules {
  const { day, navigation } = book;
  return {
    ...sharedRules(book, rulings, 1),
    skies: compileSkies(book),
    checksDaily: rulings["storm-checks"] === "daily",
    anchorage: Math.round(day.anchorage),
    setback: day.adverse.setback,
    lostRoll: rollOf(navigation.roll),
    navigator: Math.round(navigation.navigator),
    daysLost: rulings.lost === "delay" ? rollOf(navigation["days-lost"]) : null,
    fix: navigation["fix-hours"] / HOURS_A_DAY,
    seaLegs: book["sea-legs"].aboard,
    landLegs: book["sea-legs"].ashore,
    rest: book.recovery.resting,
    easyRowing: book.recovery.rowing,
    drowningAlone: binomialOf(1 - day["rescued-alone"]),
  };
}

interface Climate {
  readonly weather: string;
  readonly season: string;
  readonly written: WrittenTable<string>;
  readonly kinds: readonly (readonly [name: string, onlyAfter: string | null])[];
  readonly adverse: number;
}

/** Weather that may only follow another kind is that kind after any other day. Named weather simply holds. */
function compileWinds({ weather, season, written, kinds, adverse }: Climate): Chart {
  const names = kinds.map(([name]) => name);
  const table = compileTable(`seasons.${season}`, written, (name) => name);
  const columns = [...names, undefined].map((yesterday): Column => {
    function today(rolled: string): number {
      const needs = kinds[names.indexOf(rolled)][1];
      return names.indexOf(needs === null || needs === yesterday ? rolled : needs);
    }
    const fair = weather === "roll" ? columnOf(table, today) : certainColumn(names.indexOf(weather));
    const outcomes = fair.outcomes.flatMap(({ chance, totals, result }) =>
      successes(1, adverse).map(([against, share]) => ({
        chance: chance * share,
        totals,
        result: 2 * result + against,
      })),
    );
    return { table: fair.table, outcomes };
  });
  return new Chart(columns);
}

const windsOf = onceARecipe(compileWinds);

function compileOcean(book: Book, conditions: Conditions): Ocean {
  const waters = book.waters[conditions.waters];
  const winds = windsOf({
    weather: conditions.weather,
    season: conditions.season,
    written: book.seasons[conditions.season],
    kinds: Object.entries(book.weather).map(([name, kind]) => [name, kind["only-after"] ?? null]),
    adverse: book.day.adverse.chance,
  });
  return {
    waters: conditions.waters,
    season: conditions.season,
    nearLand: waters["near-land"],
    possible: weatherReached(winds, (result) => result >> 1),
    winds,
    lookout: compileLookout(book, conditions.waters, waters.checks, waters.chance),
    minutesBetweenChecks: Math.floor(MINUTES_A_DAY / Math.max(1, waters.checks)),
    lost: Math.round(waters.lost),
  };
}

const seawayOf = onceABook((book: Book, rulings): Seaway<ShipSpec, Ship, Engagement, Ocean, Passage> => {
  const rules = compileRules(book, rulings);
  return {
    rules,
    arena: arenaOf(compileBook(book, rulings)),
    storm: rules.skies.findIndex(({ peril }) => peril === Peril.Storm),
    sea: onceARecipe((conditions: Conditions) => compileOcean(book, conditions)),
    voyage: (battle, outfit, route) => new Passage(rules, battle, outfit, route),
  };
});

export function compilePassage(setup: SeafaringSetup): VoyagePlan<ShipSpec, Ship, Engagement, Ocean, Passage> {
  return new VoyagePlan(setup, seawayOf(setup.book, setup.rulings));
}
