import type { Binomial } from "../../dice/binomial.ts";
import type { Roll } from "../../dice/roll.ts";
import type { Table } from "../../dice/table.ts";
import type { CombatantPlan, Part } from "../combatant.ts";
import type { Lading } from "../voyage/route.ts";
import type { Effects } from "./effect.ts";

/** A bow, or a kind of engine with its aim. */
export interface Weapon {
  /** Its least and greatest range in yards, and its THAC0 at each range up to the greatest. */
  readonly least: number;
  readonly long: number;
  readonly thac0At: Int16Array;
  /** In parts of a shot: a minute's worth for a bow, and one shot's worth for an engine. */
  readonly shots: number;
  /** The pool that its shots go into, or `NO_POOL` if it is aimed at the ship. */
  readonly pool: number;
}

export const NO_POOL = -1;

/** A ship's engines of one kind. */
export interface Battery {
  readonly weapon: Weapon;
  readonly count: number;
  readonly crew: number;
  readonly minutes: number;
  readonly shipAc: number;
  readonly damage: Roll | null;
  /** What a hit on the ship does, unless that is a roll on the artillery table. */
  readonly hit: Effects | undefined;
  readonly volatile: boolean;
}

/** How well troops fight on a deck, in their armour. */
export interface Footing {
  readonly toHit: number;
  /** The chance of staying upright for a minute, if they must check. */
  readonly upright: Binomial | null;
  /** How fast they cross to another ship, where 1 is unhindered. */
  readonly pace: number;
}

/** A drive's Move with full, short and skeleton-short hands, in parts of a point. All 0 if the ship lacks the drive. */
export type Drive = readonly [full: number, underMinimum: number, underSkeleton: number];

export interface Drives {
  readonly sail: Drive;
  readonly oars: Drive;
}

/** One ship of a scenario, compiled. */
export interface ShipPlan extends CombatantPlan {
  readonly minimum: number;
  readonly sail: Drive;
  readonly oars: Drive;
  /** The drives at emergency move, if the ship is told to use it. */
  readonly emergency: Drives | null;
  /** The drives on a voyage, which is never at emergency move. */
  readonly cruising: Drives;
  /** What is left of Move with no crippling points. */
  readonly crippledMove: number;
  /** With its load. */
  readonly seaworthiness: number;
  readonly underMinimum: number;
  readonly eachUnderSkeleton: number;
  readonly seamanship: number;
  readonly lading: Lading;
  readonly chart: boolean;
  readonly navigator: boolean;
  readonly astrolabe: boolean;

  readonly pursuit: Roll;
  readonly sailManoeuvre: Roll;
  readonly oarManoeuvre: Roll;
  readonly crewManoeuvre: number;
  /** The round, or minute, of rowing in which its rowers tire. Null with no oars. */
  readonly endurance: Roll | null;

  readonly ac: number;
  readonly thac0: number;
  readonly footing: Footing;
  /** Their footing until they find their sea legs. The same, unless they are landlubbers. */
  readonly firstFooting: Footing;
  readonly cover: Table<Effects>;
  readonly ignition: Table<Effects>;

  readonly firingCap: number;
  /** The longest range of any weapon, or -1 with none. */
  readonly reach: number;
  readonly bow: Weapon;
  readonly batteries: readonly Battery[];
  readonly engines: number;
  /** For each pool of shots, whether it is incendiary. */
  readonly pools: readonly boolean[];

  readonly rammingFactor: number;
  readonly ramSize: number;
  readonly ramAim: Part;

  readonly morale: number;
}
