import type { Part } from "../combatant.ts";
import type { BattleTrace } from "../trace.ts";
import type { Effect } from "./effect.ts";
import type { Ship } from "./ship.ts";
import type { Battery } from "./ship-plan.ts";

export interface SeaworthinessTrace {
  checks(ship: Ship, rolled: number, needed: number): void;
}

export interface EngagementTrace extends BattleTrace<Ship>, SeaworthinessTrace {
  tires(ship: Ship): void;
  presses(ship: Ship): void;
  /** Each ship's roll is its `rolled`. `winner` is null on a tie that gains nothing. */
  contests(ship: Ship, target: Ship, winner: Ship | null, doubled: boolean, yards: number): void;
  shootsEngines(ship: Ship, target: Ship, battery: Battery, shots: number, needed: number, hits: number): void;
  shootsVolleys(
    ship: Ship,
    target: Ship,
    incendiary: boolean,
    shots: number,
    volleys: number,
    needed: number,
    hits: number,
  ): void;
  damaged(ship: Ship, part: Part, damage: number): void;
  killed(ship: Ship): void;
  engineDestroyed(ship: Ship, battery: Battery): void;
  driveBroken(ship: Ship, mast: boolean): void;
  /** Any effect with no call of its own. `amount` is what it rolled. */
  affected(ship: Ship, effect: Effect, amount: number): void;
  rams(ship: Ship, target: Ship): void;
  boards(ship: Ship, target: Ship, party: number, against: number): void;
  crosses(ship: Ship, ready: number, across: number): void;
  testsMorale(ship: Ship): void;
  mends(ship: Ship, beached: boolean): void;
}
