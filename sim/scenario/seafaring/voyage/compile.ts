import { binomialOf, successes } from "../../../dice/binomial.ts";
import { certain, combined } from "../../../dice/distribution.ts";
import { Roll, rollOf } from "../../../dice/roll.ts";
import { compileTable } from "../../../dice/table.ts";
import type { Engagement } from "../../../rules/seafaring/engagement.ts";
import type { Ship } from "../../../rules/seafaring/ship.ts";
import { Passage } from "../../../rules/seafaring/voyage/passage.ts";
import type { Ocean, PassageRules, Sky } from "../../../rules/seafaring/voyage/rules.ts";
import { onceABook } from "../../once-a-book.ts";
import type { Setup } from "../../setup.ts";
import { type Conditions, compileChart, onceFor, sharedRules } from "../../voyage/compile-route.ts";
import { HOURS_A_DAY } from "../../voyage/names.ts";
import { type Seaway, VoyagePlan } from "../../voyage/voyage-plan.ts";
import { arenaOf } from "../arena.ts";
import type { Book } from "../book-schema.ts";
import { compileBook } from "../compile-rules.ts";
import type { SeafaringSetup, Ship as ShipSpec } from "../ship-schema.ts";

const MINUTES_A_DAY = 60 * HOURS_A_DAY;

function compileSkies({ weather, day }: Book): Sky[] {
  const names = Object.keys(weather);
  return Object.values(weather).map((kind) => ({
    sail: kind.sail * day["sail-hours"],
    adverseSail: kind.sail * day["sail-hours"] * day.adverse.sail,
    row: kind.row * day["oar-hours"],
    stormy: kind.check === "all",
    swampsRowers: kind.check === "rowing",
    modifier: Math.round(kind.modifier ?? 0),
    onlyAfter: kind["only-after"] === undefined ? -1 : names.indexOf(kind["only-after"]),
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

function compileOcean(book: Book, skies: readonly Sky[], conditions: Conditions): Ocean {
  const names = Object.keys(book.weather);
  const waters = book.waters[conditions.waters];
  const season =
    conditions.weather === "roll"
      ? compileTable(`seasons.${conditions.season}`, book.seasons[conditions.season], (name) => names.indexOf(name))
      : null;
  const totals = season?.roll.distribution ?? certain(names.indexOf(conditions.weather));
  const kinds = totals.map(([total]) => season?.at(total).result ?? total);
  const instead = season ? kinds.map((kind) => skies[kind].onlyAfter).filter((kind) => kind >= 0) : [];
  return {
    waters: conditions.waters,
    nearLand: waters["near-land"],
    // The worst first, since it is the likeliest to give a ship some way.
    possible: [...new Set([...kinds, ...instead])].sort((a, b) => b - a),
    chart: compileChart(book, conditions.waters),
    season,
    wind: new Roll(combined(totals, successes(1, book.day.adverse.chance), (total, adverse) => 2 * total + adverse)),
    encounters: new Roll(successes(waters.checks, waters.chance)),
    minutesBetweenChecks: Math.floor(MINUTES_A_DAY / Math.max(1, waters.checks)),
    lost: Math.round(waters.lost),
  };
}

export const seawayOf = onceABook((book: Book, rulings): Seaway<ShipSpec, Ship, Engagement, Ocean, Passage> => {
  const rules = compileRules(book, rulings);
  return {
    rules,
    arena: arenaOf(compileBook(book, rulings)),
    storm: rules.skies.findIndex(({ stormy }) => stormy),
    sea: onceFor((conditions) => compileOcean(book, rules.skies, conditions)),
    voyage: (battle, outfit, route) => new Passage(rules, battle, outfit, route),
  };
});

export function compilePassage(setup: SeafaringSetup): VoyagePlan<ShipSpec, Ship, Engagement, Ocean, Passage> {
  return new VoyagePlan(setup, seawayOf(setup.book, setup.rulings));
}
