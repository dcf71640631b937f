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
import { voyageSections, watersKeys } from "../voyage/book-schema.ts";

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
  feet: entries(feet.describe("Its speed in a fight in this wind."), named("weather")).describe(
    "Feet a round, by wind.",
  ),
  miles: entries(amount(0, 1000).describe("Its run in this wind."), named("weather")).describe(
    "Miles a watch, by wind.",
  ),
};

const ranges = {
  short: yards.describe("Short range, in yards."),
  medium: yards.describe("Medium range."),
  long: yards.describe("Long range, past which it cannot shoot."),
};

const price = gold.describe("Gp.");

const harm = {
  damage: dice(0).describe("What a hit on a vessel rolls."),
  blow: named("blows").describe("The kind of damage."),
};

const engine = keys({
  thac0: thac0.describe("Its own THAC0, whoever works it."),
  rate,
  least: yards.optional().describe("The least range."),
  ...ranges,
  short: ranges.short.optional(),
  medium: ranges.medium.optional(),
  crew: whole(1, 100).describe("Artillerists, or casters."),
  shots: whole(0, 100).describe("How many attack rolls one shot at the crew makes."),
  ...harm,
  aim: choice(AIMS).describe("What it aims at unless told otherwise."),
  price,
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
    crew: named("crews").describe("The crew's band."),
    navigation: skill.describe("The navigator's chance in 100."),
    swimming: skill.describe("The chance in 100 of surviving a vessel's loss."),
    bow: named("bows").describe("What archers shoot with."),
    armour: named("armours").describe("What troops wear."),
    thac0: thac0.describe("Everyone's THAC0."),
    "stand-off": yards.describe("The range that the shoot order keeps, in yards."),
    firefighters: whole(0, 100).describe("The most people set on each fire."),
    weather: named("weather").describe("The wind in an engagement. A voyage rolls its own."),
    waters: named("waters").describe("The waters."),
    range: yards.describe("Yards at the start of a fight."),
  }).describe("What a vessel and the conditions are, where a scenario does not say."),
  ships: entries(keys(shipFigures)).describe("Vessels."),
  crews: entries(
    keys({
      from: skill.describe("The least sailing skill in the band."),
      handling: modifier.describe("Added to its handling rolls."),
      wage: gold.describe("Gp a month for a hand."),
    }),
  ).describe("Bands of sailing skill."),
  "crew-checks": entries(table(named("mishaps").describe("What befalls the vessel.")), named("crews")).describe(
    "The crew check for each band.",
  ),
  mishaps: entries(mishap).describe("What a crew check can do."),
  swimming: keys({ roll: dice().describe("A swimmer lives on their skill or less.") }).describe(
    "The roll to survive a lost vessel.",
  ),
  armours: entries(
    keys({
      ac: armourClass.describe("Its armour class."),
      swimming: points(-100, 100).describe("Added to the wearer's swimming skill."),
      price,
    }),
  ).describe("What troops can wear."),
  watches: keys({
    hours: whole(1, 24).describe("The length of a watch."),
    "first-wind": named("wind-after").describe("The first wind is rolled as if it followed this one."),
  }).describe("The turns of a voyage."),
  weather: entries(wind).describe("Winds."),
  "wind-after": entries(table(named("weather").describe("The next wind.")), named("weather")).describe(
    "The wind that follows each wind.",
  ),
  storms: keys({
    lingering: table(named("weather").describe("The next wind.")).describe(
      "Under the ruling `after-storm: lingering`.",
    ),
  }).describe("The wind that follows a storm."),
  navigation: keys({
    die: whole(1, 100).describe("Its sides."),
    every: whole(1, 1000).describe("Watches between rolls."),
  }).describe("The navigation roll."),
  waters: entries(keys(watersKeys)).describe("Kinds of waters."),
  ...voyageSections,
  engagement: keys({
    ...fightLimits,
    "rounds-a-minute": whole(1, 60).describe("How many of the rounds that speeds are printed for make a minute."),
    far: keys({
      beyond: yards.describe("Yards past which rounds are long."),
      minutes: minutes.describe("The length of a long round."),
    }),
  }).describe("How time passes in a fight, when it ends, and how many enemies a vessel can touch."),
  handling: keys({
    roll: dice().describe("What each vessel rolls."),
    "a-point": share().describe("The share of its speed that the winner adds for each point that it won by."),
    skeleton: share().describe("The share of the minimum crew that must stay at the sails."),
    "under-skeleton": share().describe("The share of its speed that a vessel makes with fewer."),
  }).describe("The opposed roll for position, and the hands that the sails need."),
  emergency: keys({ speed: amount(1, 10).describe("What it multiplies speed by.") }).describe("Crowding on sail."),
  blows: entries(
    keys({
      less: whole(0, 1000).describe("Taken off each roll."),
      share: share().describe("The share of the rest that counts."),
      ignites: share().describe("The chance that a hit starts a fire."),
    }),
  ).describe("What each kind of damage does to a vessel."),
  bows: entries(keys({ rate, ...ranges, ...harm })).describe("Archers' weapons."),
  engines: entries(engine).describe("Artillery, and magic that serves as artillery."),
  incendiary: keys(harm).describe("What a burning arrow or shot deals."),
  axe: keys({ rate, ...harm }).describe("What axemen hew with."),
  ram: keys(harm).describe("What a ram deals for each foot a round of speed."),
  "repair-spell": keys({ restores: dice(0).describe("Breakage points."), price }).describe(
    "One casting of repair magic.",
  ),
  attack,
  shooting: keys({
    "medium-range": modifier.describe("Added to shots at medium range."),
    "long-range": modifier.describe("Added to shots at long range."),
    "hull-ac": armourClass.describe("A hull's armour class."),
    "mast-ac": armourClass.describe("A mast's armour class."),
    cover: modifier.describe("Added to shots at the crew."),
    kills: share().describe("The share of hits on people that kill."),
  }).describe("How hard the hull, a mast and the crew are to hit."),
  fire,
  grapples,
  melee,
  morale: keys({
    beaten: keys({
      "hull-lost": share().describe("It is beaten on losing this share of its hull."),
      "people-lost": share().describe("It is beaten on losing this share of its people."),
    }),
  }).describe("When a crew loses heart."),
  costs,
});

export type Book = z.output<typeof book>;
export type VesselType = Book["ships"][string];
