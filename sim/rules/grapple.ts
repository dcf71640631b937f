import type { Battle } from "./battle.ts";
import { type Combatant, Grip } from "./combatant.ts";

/** Enters a grapple in both ships' counts, or with `change` of -1 strikes it out. */
function count<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, held: Ship, change: number): void {
  const full = ship.grip >= Grip.Full ? change : 0;
  const melee = ship.grip === Grip.Melee ? change : 0;
  battle.grapples += change;
  ship.grapples += change;
  held.grapples += change;
  ship.fullGrapples += full;
  held.fullGrapples += full;
  ship.melees += melee;
  held.melees += melee;
}

export function release<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  if (ship.holding !== null) count(battle, ship, ship.holding, -1);
  ship.holding = null;
}

/** Makes a grapple, or changes its grip. */
export function grapple<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, held: Ship, grip: Grip): void {
  release(battle, ship);
  ship.holding = held;
  ship.grip = grip;
  if (held.holding === null) held.target = ship;
  count(battle, ship, held, 1);
}
