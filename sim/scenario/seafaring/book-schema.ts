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
const band = { minutes, yards: whole(1, 10_000) };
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
  sizes: entries(keys({ "firing-cap": people, ram: modifier })).describe("Ship sizes."),
  "defence-classes": entries(keys({ cover: named("tables"), ignition: named("tables") })).describe(
    "The tables for each defence class.",
  ),
  crews: entries(keys({ manoeuvre: modifier, "free-checks": whole(0, 100), morale: modifier, wage: gold })).describe(
    "Crew grades.",
  ),
  armours: entries(
    keys({ ac: armourClass, "to-hit": modifier, pace: share(), unsteady: flag(), price: gold }),
  ).describe("What troops can wear."),
  landlubbers: keys({ "to-hit": modifier, pace: share() }).describe("Penalties for troops with no sea legs."),
  bows: entries(keys({ rate: amount(0, 100), short: yards, medium: yards, long: yards })).describe("Archers' weapons."),
  engines: entries(engine).describe("Artillery."),
  seasons: entries(table(named("weather"))).describe("The weather table for each season."),
  ...passageSections,
  handling: keys({
    "under-minimum": keys(handlingPenalty),
    "under-skeleton": keys({ move: handlingPenalty.move, "seaworthiness-each": seaworthiness }),
    laden: keys({ from: share(), ...handlingPenalty }),
    full: keys({ from: share(), ...handlingPenalty }),
    "least-move": move,
    "crippled-move": share(),
    "berth-tons": amount(0, 1000),
  }).describe("Penalties for too few hands and too much load."),
  proficiency: keys({ roll: dice() }).describe("The check of Seamanship or Dexterity."),
  seaworthiness: keys({ roll: dice(), seamanship: seaworthiness, "d20-step": whole(1, 100) }).describe(
    "The seaworthiness check.",
  ),
  engagement: keys({
    ...fightLimits,
    rescued: share(),
  }).describe("When a fight ends, how many enemies a ship can touch, and who survives a sinking."),
  bands: keys({
    close: keys({ "up-to": yards, ...band }),
    middle: keys({ "up-to": yards, ...band }),
    far: keys(band),
  }).describe("Range bands."),
  chase: keys({ double: whole(1, 100), edge: modifier, tie: dice(0), won: toHit, doubled: toHit }).describe(
    "The opposed roll for position.",
  ),
  fatigue: keys({ interval: dice(1), chance: share(), penalty: modifier }).describe("Rowers' fatigue."),
  emergency: keys({ interval: minutes, "most-minutes": whole(0, 10_080) }).describe("Emergency move."),
  attack,
  shooting: keys({
    volley: whole(1, 100),
    "medium-range": modifier,
    "long-range": modifier,
    "incendiary-ac": armourClass,
    "incendiary-range": share(),
  }).describe("Shots to an attack roll, range penalties and incendiaries."),
  fire,
  evasion: keys({
    edge: modifier,
    tie: modifier,
    beaten: modifier,
    doubled: modifier,
    "attacker-doubled": modifier,
  }).describe("What follows an evasion roll."),
  boarding: keys({ "men-a-point": whole(1, 10_000) }).describe("The modifier for numbers on the boarding table."),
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
