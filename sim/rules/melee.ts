import type { Battle } from "./battle.ts";
import { type Combatant, Grip } from "./combatant.ts";
import { grapple } from "./grapple.ts";
import { Cause } from "./ledger.ts";

/** A ship that fights on several decks splits its people evenly between them. */
function onThisFront(ship: Combatant, people: number): number {
  return ship.fronts === 1 ? people : ((people + ship.frontsManned++) / ship.fronts) | 0;
}

function clash<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, held: Ship): void {
  const { attackersEach } = battle.limits;
  const boarders = onThisFront(ship, ship.across);
  const defenders = onThisFront(held, held.defenders);
  const defendersSlain = Math.min(defenders, battle.blows(ship, Math.min(boarders, attackersEach * defenders), held));
  const boardersSlain = Math.min(boarders, battle.blows(held, Math.min(defenders, attackersEach * boarders), ship));
  held.fallen += defendersSlain;
  ship.fallen += boardersSlain;
  ship.across = 0;
  if (ship.grip !== Grip.Melee) grapple(battle, ship, held, Grip.Melee);
  battle.trace?.melee(ship, held, boarders, defenders, boardersSlain, defendersSlain);
}

/** Every party that is `across` fights. All blows are struck before anyone falls. */
export function melee<Ship extends Combatant>(battle: Battle<Ship>): void {
  const { ships, count } = battle;
  for (let at = 0; at < count; at++) {
    const ship = ships[at];
    if (ship.across === 0 || ship.holding === null) continue;
    ship.fronts++;
    ship.holding.fronts++;
  }
  for (let at = 0; at < count; at++) {
    const ship = ships[at];
    if (ship.across > 0 && ship.holding !== null) clash(battle, ship, ship.holding);
  }
  for (let at = 0; at < count; at++) {
    const ship = ships[at];
    if (ship.fallen > 0) ship.killInRanks(ship.fallen, Cause.Melee);
    ship.fronts = ship.frontsManned = ship.fallen = 0;
  }
}
