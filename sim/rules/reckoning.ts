import type { Battle } from "./battle.ts";
import { type Combatant, Fate, Part } from "./combatant.ts";
import { release } from "./grapple.ts";
import { Cause } from "./ledger.ts";
import { Order } from "./tactic.ts";
import { Ending } from "./verdict.ts";

export function beat<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  if (ship.beaten) return;
  ship.beatenIn = battle.round;
  ship.awaitsOrders = true;
  battle.sideOf(ship).loseHeart(battle.round);
  battle.trace?.beaten(ship);
}

/** Under the threshold ruling, enough losses beat a ship with no roll. */
export function countLosses<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  if (ship.hull <= ship.plan.beatenAtHull || ship.crew.people <= ship.plan.beatenAtPeople) beat(battle, ship);
}

/** Sends a ship to the bottom, and drowns those who are not saved. */
export function sink<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, drowned = battle.drownings(ship)): void {
  ship.suffer(Part.Hull, ship.hull, Cause.Sea);
  ship.killInRanks(drowned, Cause.Sea);
  ship.fate = Fate.Sunk;
  battle.trace?.leaves(ship, drowned);
}

function countLoss<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, how: Ending): void {
  const side = battle.sideOf(ship);
  if (!ship.beaten) side.loseHeart(battle.round);
  side.lost++;
  side.count--;
  side.lastLoss = how;
}

export function goDown<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  sink(battle, ship);
  countLoss(battle, ship, Ending.Sinking);
}

export function strike<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  ship.fate = Fate.Struck;
  countLoss(battle, ship, ship.melees > 0 ? Ending.Boarding : Ending.Surrender);
  battle.trace?.leaves(ship, 0);
}

export function getAway<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  ship.fate = Fate.Escaped;
  battle.sideOf(ship).count--;
  battle.trace?.leaves(ship, 0);
}

function wavers(ship: Combatant): boolean {
  return ship.beaten && (ship.melees > 0 || ship.move === 0);
}

/** A beaten ship that is in melee or immobile strikes, unless its adversary wavers too and is worse off. */
function yields(ship: Combatant): boolean {
  if (!wavers(ship)) return false;
  const { adversary } = ship;
  return !wavers(adversary) || adversary.crew.people * ship.plan.people >= ship.crew.people * adversary.plan.people;
}

/** Takes the ships that have left out of the battle. Returns whether both sides still have ships in it. */
function closeRanks<Ship extends Combatant>(battle: Battle<Ship>): boolean {
  const { ships, count, first, second } = battle;
  if (first.count + second.count === count) return true;
  if (first.count === 0 || second.count === 0) return false;
  for (let at = 0; at < count; at++) {
    const ship = ships[at];
    if (ship.holding !== null && (ship.lost || ship.holding.lost)) release(battle, ship);
  }
  battle.regroup();
  return true;
}

/** Ends a round, once the rulebook has sunk and beaten what it must. Returns whether the fight goes on. */
export function reckon<Ship extends Combatant>(battle: Battle<Ship>): boolean {
  const { ships, first, second } = battle;
  if (first.broken + second.broken > 0) {
    if (!closeRanks(battle)) return false;
    for (let at = 0; at < battle.count; at++) if (yields(ships[at])) strike(battle, ships[at]);
    if (!closeRanks(battle)) return false;
  }
  if (battle.range > battle.horizon || battle.clock >= battle.limits.minutes) return false;
  if (battle.duel) return true;
  for (let at = 0; at < battle.count; at++) {
    const ship = ships[at];
    if (ship.order === Order.Flee && ship.rangeTo(ship.nearest) > battle.horizon) getAway(battle, ship);
  }
  return closeRanks(battle);
}
