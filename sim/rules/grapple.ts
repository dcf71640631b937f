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

/** A held ship that does not want to board tries to break free, with its cutters' help. */
export function breaksFree<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, held: Ship): boolean {
  if (held.wantsToBoard) return false;
  const { grapples } = battle.limits;
  if (held.cutters === 0) held.cutters = Math.min(held.plan.cutters, held.defenders);
  // With nobody left between them and the boarders, the cutters must turn and fight.
  if (held.melees > 0 && held.defenders === 0) held.cutters = 0;
  const manned = ship.grip !== Grip.Melee && held.atPosts >= held.plan.skeleton;
  const base = !manned ? 0 : ship.grip === Grip.Full ? grapples.full : grapples.partial;
  const chance = Math.min(grapples.most, base + ((held.cutters / grapples.cuttersAPoint) | 0));
  const free = chance > 0 && battle.dice.die(grapples.outOf) <= chance;
  battle.trace?.strugglesFree(held, chance, free);
  if (free) release(battle, ship);
  return free;
}

/** At the start of a round, attackers that have had enough cast off, and held ships try to break free. */
export function testGrapples<Ship extends Combatant>(battle: Battle<Ship>): void {
  for (let at = 0; at < battle.count; at++) battle.ships[at].cutters = 0;
  for (let at = 0; at < battle.count; at++) {
    const ship = battle.ships[at];
    const held = ship.holding;
    if (held === null) continue;
    if (ship.wantsToBoard) {
      breaksFree(battle, ship, held);
    } else {
      release(battle, ship);
      battle.trace?.castsOff(ship, held);
    }
  }
}

/** If both crews want to board, they meet at the rail with everyone they have. */
export function wholeParty(ship: Combatant, held: Combatant): number {
  return held.wantsToBoard ? ship.defenders : ship.party;
}
