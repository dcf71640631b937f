import { type Binomial, binomialOf } from "../../dice/binomial.ts";
import { chanceThat } from "../../dice/distribution.ts";
import { rollOf } from "../../dice/roll.ts";
import { roundedUp } from "../../rules/rounding.ts";
import type { VesselPlan } from "../../rules/sailing/vessel-plan.ts";
import { BOARDERS, beatenAt } from "../compile-fight.ts";
import { meanArmourClass } from "../manning.ts";
import { compileLading } from "../voyage/lading.ts";
import type { CompiledBook } from "./compile-rules.ts";
import { compileWeapons } from "./compile-weapons.ts";
import { cost } from "./cost.ts";
import { muster } from "./muster.ts";
import type { SettledShip } from "./ship-schema.ts";

export function compileVessel({ book, rulings, bands }: CompiledBook, ship: SettledShip): VesselPlan {
  const { defaults, handling, morale } = book;
  const aboard = muster(book, ship);
  const { type, people } = aboard;
  const weapons = compileWeapons(book, ship);
  function drowning(penalty: number): Binomial {
    const skill = (ship.swimming ?? defaults.swimming) + penalty;
    return binomialOf(chanceThat(rollOf(book.swimming.roll).distribution, (rolled) => rolled > skill));
  }
  const feet = Object.entries(book.weather).map(([name, wind]) => {
    if (Object.hasOwn(type.feet, name)) return type.feet[name];
    return wind.sweeps && rulings["calm-speed"] === "none" ? 0 : wind.feet;
  });
  const milesIn = (wind: string): number | undefined =>
    Object.hasOwn(type.miles, wind) ? type.miles[wind] : undefined;
  const miles = Object.entries(book.weather).map(
    ([name, { storm }]) => milesIn(name) ?? (storm ? milesIn(rulings["storm-speed"]) : 0) ?? 0,
  );
  return {
    muster: aboard,
    people,
    hull: type.hull,
    crippling: type.mast * type.masts,
    standOff: ship["stand-off"] ?? defaults["stand-off"],
    cost: cost(book, ship),
    skeleton: roundedUp(type.minimum * handling.skeleton),
    boarders: BOARDERS[ship.boarders],
    cutters: ship.cutters,
    firefighters: ship.firefighters ?? defaults.firefighters,
    beatenAtHull: beatenAt(rulings, type.hull, morale.beaten["hull-lost"]),
    beatenAtPeople: beatenAt(rulings, people, morale.beaten["people-lost"]),

    mast: type.mast,
    masts: type.masts,
    minimum: type.minimum,
    leastOfficers: type.officers,
    band: bands[aboard.band],
    shortBand: bands[aboard.shortBand],
    drowning: drowning(0),
    troopsDrowning: drowning(book.armours[ship.armour ?? defaults.armour].swimming),

    lading: compileLading(ship),
    navigation: Math.floor(ship.navigation ?? defaults.navigation),
    miles: Float64Array.from(miles),
    feet: Float64Array.from(feet),
    underSkeleton: handling["under-skeleton"],
    emergency: ship["emergency-move"] ? book.emergency.speed : 1,
    ac: meanArmourClass(book, ship, aboard),
    thac0: ship.thac0 ?? defaults.thac0,
    bow: weapons.bow,
    engines: weapons.engines,
    axe: weapons.axe,
    reach: weapons.reach,
    repairSpells: ship["repair-spells"],
  };
}
