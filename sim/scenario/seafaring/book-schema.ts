import { z } from "zod";
import type { WrittenTable } from "../../dice/table.ts";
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
import { effects, type Step } from "./effects-schema.ts";
import { passageSections } from "./voyage/book-schema.ts";

export const AIMS = ["ship", "crew", "fire"] as const;

const move = amount(0, 100);
const seaworthiness = points(-200, 200);

export const shipFigures = {
  skeleton: people.describe("The fewest hands that can work the ship."),
  minimum: whole(1, 10_000).describe("The fewest hands that work it with no penalty."),
  rowers: people.describe("How many of the minimum crew are rowers."),
  "most-aboard": people.describe("The most people who can live aboard without giving up hold."),
  hold: amount(0, 100_000).describe("Tons."),
  "deck-space": people.describe("The most troops: marines, archers and artillerists."),
  price: gold.describe("Gp."),
  sail: move.describe("Move under sail, in miles an hour."),
  row: move.describe("Move under oars; 0 for a ship with none."),
  emergency: move.describe("Emergency move."),
  seaworthiness: points(0, 200).describe("The chance in 100 of passing a check."),
  pursuit: dice().describe("The die for long rounds."),
  manoeuvre: dice().describe("The die for one-minute rounds, under sail."),
  "oar-manoeuvre": dice().optional().describe("The die for one-minute rounds, under oars."),
  size: named("sizes").describe("Sets the firing cap, and modifies ramming."),
  "ramming-factor": whole(0, 20).describe("Added to ramming rolls. A ship with 0 cannot ram."),
  "defence-class": named("defence-classes").describe("Chooses the cover and ignition tables."),
  hull: whole(1, 100_000).describe("Hull points. The ship sinks at 0."),
  crippling: whole(1, 100_000).describe("Crippling points. The ship is crippled at 0."),
};

const engine = keys({
  thac0,
  minutes: minutes.describe("Minutes a shot, fully manned."),
  least: yards.describe("The least range."),
  short: yards.optional(),
  medium: yards.optional(),
  long: yards,
  crew: whole(1, 100).describe("Artillerists."),
  shots: whole(0, 1000).describe("How many archers' shots one shot is worth, at the crew or with fire."),
  damage: dice().optional().describe("What `weapon` stands for in the artillery table."),
  "ship-ac": armourClass.describe("The armour class of a ship against this engine."),
  aims: z.array(choice(AIMS)).min(1).describe("What it can aim at. The first is the default."),
  price: gold,
  volatile: flag().optional().describe("Whether a tactical strike can set it off."),
  hit: effects.optional().describe("What a hit on the ship does, in place of the artillery table."),
});

const handlingPenalty = { move: amount(-100, 100), seaworthiness };
const toHit = keys({ winner: modifier, loser: modifier });
const band = { minutes, yards: whole(1, 10_000).describe("Yards for each point of movement.") };
const steps = (from: z.ZodType<number>) => z.array(keys({ from, modifier }));

const boardingRow = z.union(
  [choice(["repulsed", "partial", "full"]), share()],
  "expected repulsed, partial, full, or the share of the party that crosses, such as 25%",
);

export type BoardingRow = z.output<typeof boardingRow>;

/** Two tables have rows of their own kind. Every other table's rows are effects. */
export type Tables = Record<string, WrittenTable<Step[]>> & {
  "fire-size": WrittenTable<string>;
  boarding: WrittenTable<BoardingRow>;
};

const tables = keys({
  "fire-size": table(dice(1)),
  boarding: table(boardingRow),
  artillery: table(effects),
  ram: table(effects),
  strain: table(effects),
  morale: table(effects),
}).catchall(table(effects)) as unknown as z.ZodType<Tables>;

export const book = keys({
  defaults: keys({
    crew: named("crews"),
    bow: named("bows"),
    armour: named("armours"),
    officers: people,
    thac0,
    dexterity: whole(0, 25),
    "stand-off": yards,
    firefighters: whole(0, 100),
    weather: named("weather"),
    season: named("seasons"),
    waters: named("waters"),
    range: yards,
  }).describe("What a ship and the conditions are, where a scenario does not say."),
  ships: entries(keys(shipFigures)).describe("Ship types."),
  sizes: entries(
    keys({
      "firing-cap": people.describe("The most people who can shoot at once."),
      ram: modifier.describe("A rammer adds the difference between its own and its target's."),
    }),
  ).describe("Ship sizes."),
  "defence-classes": entries(keys({ cover: named("tables"), ignition: named("tables") })).describe(
    "The tables for each defence class.",
  ),
  crews: entries(
    keys({
      manoeuvre: modifier.describe("Added to manoeuvre rolls."),
      "free-checks": whole(0, 100).describe("Fatigue checks passed without a roll."),
      morale: modifier.describe("Morale under the dice ruling."),
      wage: gold.describe("Gp a month for a hand."),
    }),
  ).describe("Crew grades."),
  armours: entries(
    keys({
      ac: armourClass,
      "to-hit": modifier.describe("Added to the wearer's attacks."),
      pace: share(),
      unsteady: flag().describe("Whether the wearer must check Dexterity to stay standing."),
      price: gold.describe("Gp a suit."),
    }),
  ).describe("What troops can wear."),
  landlubbers: keys({ "to-hit": modifier, pace: share() }).describe("Penalties for troops with no sea legs."),
  bows: entries(
    keys({ rate: amount(0, 100).describe("Shots a minute."), short: yards, medium: yards, long: yards }),
  ).describe("Archers' weapons."),
  engines: entries(engine).describe("Artillery."),
  seasons: entries(table(named("weather"))).describe("The weather table for each season."),
  ...passageSections,
  handling: keys({
    "under-minimum": keys(handlingPenalty),
    "under-skeleton": keys({ move: handlingPenalty.move, "seaworthiness-each": seaworthiness }),
    laden: keys({ from: share(), ...handlingPenalty }),
    full: keys({ from: share(), ...handlingPenalty }),
    "least-move": move.describe("What penalties leave a working drive."),
    "crippled-move": share().describe("What a crippled ship keeps, under the half-speed ruling."),
    "berth-tons": amount(0, 1000).describe("Hold given up for each extra person."),
  }).describe("Penalties for too few hands and too much load."),
  proficiency: keys({ roll: dice() }).describe("The check of Seamanship or Dexterity."),
  seaworthiness: keys({
    roll: dice(),
    seamanship: seaworthiness.describe("Added when the captain makes a Seamanship check."),
    "d20-step": whole(1, 100).describe("Points for each step of a penalty, under the d20-steps ruling."),
  }).describe("The seaworthiness check."),
  engagement: keys({
    ...fightLimits,
    rescued: share().describe("The share of people who survive a sinking."),
  }).describe("When a fight ends, how many enemies a ship can touch, and who survives a sinking."),
  bands: keys({
    close: keys({ "up-to": yards, ...band }),
    middle: keys({ "up-to": yards, ...band }),
    far: keys(band),
  }).describe("Range bands."),
  chase: keys({
    double: whole(1, 100).describe("How many times the loser's roll counts as doubling it."),
    edge: modifier.describe("Added to the winner's next roll."),
    tie: dice(0).describe("Yards that the faster ship gains on a tie."),
    won: toHit.describe("Modifiers to hit after a win."),
    doubled: toHit.describe("Modifiers to hit after doubling."),
  }).describe("The opposed roll for position."),
  fatigue: keys({
    interval: dice(1).describe("Rounds between checks."),
    chance: share().describe("The chance of tiring."),
    penalty: modifier.describe("Added to the rolls of a tired ship."),
  }).describe("Rowers' fatigue."),
  emergency: keys({
    interval: minutes.describe("Minutes between rolls on the strain table."),
    "most-minutes": whole(0, 10_080).describe("How long it can be kept up."),
  }).describe("Emergency move."),
  attack,
  shooting: keys({
    volley: whole(1, 100).describe("Shots for each attack roll."),
    "medium-range": modifier,
    "long-range": modifier,
    "incendiary-ac": armourClass,
    "incendiary-range": share().describe("The share of its range that an engine has with fire."),
  }).describe("Shots to an attack roll, range penalties and incendiaries."),
  fire,
  evasion: keys({
    edge: modifier.describe("Added to the next roll of an evader that wins."),
    tie: modifier.describe("The attacker's penalty after a tie."),
    beaten: modifier.describe("Its penalty after losing."),
    doubled: modifier.describe("Its penalty after being doubled."),
    "attacker-doubled": modifier.describe("Its bonus for doubling the other ship."),
  }).describe("What follows an evasion roll."),
  boarding: keys({ "men-a-point": whole(1, 10_000).describe("The lead in numbers that is worth +1.") }).describe(
    "The modifier for numbers on the boarding table.",
  ),
  grapples: keys({ ...grapples.shape, partial: whole(0, 100) }).describe("Breaking a grapple."),
  melee,
  morale: keys({
    beaten: keys({ "hull-lost": share(), "people-lost": share() }),
    "hull-lost": steps(share()),
    "people-lost": steps(share()),
    outnumbered: steps(amount(1, 100)),
    captain: modifier,
    "captain-slain": modifier,
    "on-fire": modifier,
  }).describe("When a crew loses heart."),
  costs,
  tables: tables.describe("Combat tables."),
});

export type Book = z.output<typeof book>;
export type ShipType = Book["ships"][string];
export type EngineType = Book["engines"][string];
