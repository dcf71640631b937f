import type { z } from "zod";
import { MOST_MASTS } from "../../rules/sailing/vessel.ts";
import {
  armourClass,
  attack,
  costs,
  fightLimits,
  fire,
  gold,
  grapples,
  melee,
  minutes,
  modifier,
  people,
  thac0,
  yards,
} from "../book-parts.ts";
import { amount, choice, dice, entries, flag, keys, named, points, share, table, whole } from "../values.ts";
import { voyageSections } from "../voyage/book-schema.ts";

export const AIMS = ["hull", "mast", "crew"] as const;

export const skill = points(0, 100);
const breakage = whole(1, 100_000);
const feet = amount(0, 1000);
const rate = amount(0, 100).describe("Attacks a minute.");

export const shipFigures = {
  hull: breakage.describe("The hull's breakage points. Damage in excess of them sinks the vessel."),
  mast: breakage.describe("Each mast's breakage points. Damage in excess of them fells it."),
  masts: whole(1, MOST_MASTS).describe("How many masts. Speed goes by the share that stand."),
  minimum: whole(1, 10_000).describe("The fewest hands that work it with no penalty."),
  "most-hands": people.describe("The largest crew."),
  officers: people.describe("The fewest officers that command it with no penalty."),
  "most-officers": people.describe("The most officers."),
  hold: amount(0, 100_000).describe("Tons."),
  "deck-space": people.describe("The most troops: marines, archers and artillerists."),
  price: gold.describe("Gp."),
  feet: entries(feet, named("weather")).describe("Feet a round, by wind."),
  miles: entries(amount(0, 1000), named("weather")).describe("Miles a watch, by wind."),
};

const harm = {
  damage: dice(0).describe("What a hit on a vessel rolls."),
  blow: named("blows").describe("The kind of damage."),
};

const engine = keys({
  thac0,
  rate,
  least: yards.optional().describe("The least range."),
  short: yards.optional(),
  medium: yards.optional(),
  long: yards,
  crew: whole(1, 100).describe("Artillerists, or casters."),
  shots: whole(0, 100).describe("How many attack rolls one shot at the crew makes."),
  ...harm,
  aim: choice(AIMS).describe("What it aims at unless told otherwise."),
  price: gold,
});

const mishap = keys({
  halts: whole(0, 1000).default(0).describe("Watches spent on repairs."),
  speed: share().default(1).describe("The share of its speed that the vessel has afterwards."),
  damage: share().default(0).describe("The share of their points that the hull and each mast lose."),
  destroys: flag().default(false).describe("Whether the vessel is lost."),
});

const wind = keys({
  feet: feet.default(0).describe("Feet a round in a fight, for a vessel with no speed of its own for this wind."),
  sweeps: flag().default(false).describe("Whether that speed comes from sweeps."),
  storm: flag().default(false).describe("Whether it calls for crew checks."),
});

export const book = keys({
  defaults: keys({
    crew: named("crews"),
    navigation: skill,
    swimming: skill,
    bow: named("bows"),
    armour: named("armours"),
    thac0,
    "stand-off": yards,
    firefighters: whole(0, 100),
    weather: named("weather"),
    waters: named("waters"),
    range: yards,
  }).describe("What a vessel and the conditions are, where a scenario does not say."),
  ships: entries(keys(shipFigures)).describe("Vessels."),
  crews: entries(keys({ from: skill, handling: modifier, wage: gold })).describe("Bands of sailing skill."),
  "crew-checks": entries(table(named("mishaps")), named("crews")).describe("The crew check for each band."),
  mishaps: entries(mishap).describe("What a crew check can do."),
  swimming: keys({ roll: dice() }).describe("The roll to survive a lost vessel."),
  armours: entries(keys({ ac: armourClass, swimming: points(-100, 100), price: gold })).describe(
    "What troops can wear.",
  ),
  watches: keys({ hours: whole(1, 24), "first-wind": named("wind-after") }).describe(
    "The length of a watch, and the column on which the first wind is rolled.",
  ),
  weather: entries(wind).describe("Winds."),
  "wind-after": entries(table(named("weather")), named("weather")).describe("The wind that follows each wind."),
  storms: keys({ lingering: table(named("weather")) }).describe("The wind that follows a storm, if storms linger."),
  navigation: keys({
    die: whole(1, 100).describe("Its sides."),
    every: whole(1, 1000).describe("Watches between rolls."),
  }).describe("The navigation roll."),
  waters: entries(keys({ "near-land": flag(), chart: named("charts") })).describe("Kinds of waters."),
  ...voyageSections,
  engagement: keys({
    ...fightLimits,
    "rounds-a-minute": whole(1, 60),
    far: keys({ beyond: yards, minutes }),
  }).describe("How time passes in a fight, when it ends, and how many enemies a vessel can touch."),
  handling: keys({ roll: dice(), "a-point": share(), skeleton: share(), "under-skeleton": share() }).describe(
    "The opposed roll for position, and the hands that the sails need.",
  ),
  emergency: keys({ speed: amount(1, 10) }).describe("Crowding on sail."),
  blows: entries(keys({ less: whole(0, 1000), share: share(), ignites: share() })).describe(
    "What each kind of damage does to a vessel.",
  ),
  bows: entries(keys({ rate, short: yards, medium: yards, long: yards, ...harm })).describe("Archers' weapons."),
  engines: entries(engine).describe("Artillery, and magic that serves as artillery."),
  incendiary: keys(harm).describe("What a burning arrow or shot deals."),
  axe: keys({ rate, ...harm }).describe("What axemen hew with."),
  ram: keys(harm).describe("What a ram deals for each foot a round of speed."),
  "repair-spell": keys({ restores: dice(0), price: gold }).describe("One casting of repair magic."),
  attack,
  shooting: keys({
    "medium-range": modifier,
    "long-range": modifier,
    "hull-ac": armourClass,
    "mast-ac": armourClass,
    cover: modifier,
    kills: share(),
  }).describe("How hard the hull, a mast and the crew are to hit."),
  fire,
  grapples,
  melee,
  morale: keys({ beaten: keys({ "hull-lost": share(), "people-lost": share() }) }).describe("When a crew loses heart."),
  costs,
});

export type Book = z.output<typeof book>;
export type VesselType = Book["ships"][string];
