import type { Battle } from "./battle.ts";
import type { Combatant } from "./combatant.ts";
import { Order } from "./tactic.ts";

/** The range after going up to `yards` toward `goal`. */
export function toward(range: number, goal: number, yards: number): number {
  return goal < range ? Math.max(goal, range - yards) : Math.min(goal, range + yards);
}

/** The range to its target as the round began, which is negative if the two have passed each other. */
function gapBefore(ship: Combatant, round: number): number {
  const { target } = ship;
  return 0 - ship.advanceBefore - (target.steeredIn === round ? target.advanceBefore : target.advance);
}

function takeHelm(ship: Combatant, round: number): void {
  ship.steeredIn = round;
  ship.advanceBefore = ship.advance;
}

function run<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  takeHelm(ship, battle.round);
  const yards = battle.yardsAt(ship.move);
  ship.advance += gapBefore(ship, battle.round) >= 0 ? 0 - yards : yards;
}

/** Goes its own Move toward the range it wants from a target that is not contesting it. */
function approach<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  const { target } = ship;
  if (target.underWay && target.steeredIn !== battle.round) sail(battle, target);
  const gap = 0 - ship.advance - target.advance;
  const range = Math.abs(gap);
  const reached = Math.max(toward(range, ship.wantedRange, battle.yardsAt(ship.move)), Math.min(range, battle.edge));
  ship.advance += gap >= 0 ? range - reached : reached - range;
}

/** Steers a ship that is not fleeing. It is placed by its target, once that has moved. */
function sail<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  const { round } = battle;
  const { target } = ship;
  takeHelm(ship, round);
  const gap = gapBefore(ship, round);
  const range = Math.abs(gap);
  const near = Math.min(ship.wantedRange, target.wantedRange);
  const far = Math.max(ship.wantedRange, target.wantedRange);
  const contested = near < far && near <= range && range <= far;
  const flees = target.order === Order.Flee;
  const mutual = !flees && target.target === ship;
  if (!target.underWay || !(contested || flees || mutual)) {
    approach(battle, ship);
    return;
  }

  const next = contested
    ? battle.contest(ship, target, range) | 0
    : toward(range, range > far ? far : near, battle.yardsAt(ship.move + target.move));
  const reached = Math.max(next, battle.edge);
  const gapAfter = gap >= 0 ? reached : 0 - reached;
  if (mutual) {
    // The pair share the change of range: evenly if they rolled for it, and otherwise by their Moves.
    takeHelm(target, round);
    const change = gap - gapAfter;
    target.advance += contested ? (change / 2) | 0 : ((change * target.move) / (ship.move + target.move)) | 0;
  } else if (target.steeredIn !== round) {
    if (flees) run(battle, target);
    else sail(battle, target);
  }
  ship.advance = 0 - gapAfter - target.advance;
}

export function manoeuvre<Ship extends Combatant>(battle: Battle<Ship>): void {
  const { turns, count } = battle;
  for (let at = 0; at < count; at++) {
    const ship = turns[at];
    if (ship.steeredIn === battle.round || !ship.underWay) continue;
    if (ship.order === Order.Flee) run(battle, ship);
    else sail(battle, ship);
  }
  battle.takeRange();
}
