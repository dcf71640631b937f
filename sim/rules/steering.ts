import type { Battle } from "./battle.ts";
import type { Combatant } from "./combatant.ts";
import { Order } from "./tactic.ts";

/** The range after going up to `yards` toward `goal`. */
export function toward(range: number, goal: number, yards: number): number {
  return goal < range ? Math.max(goal, range - yards) : Math.min(goal, range + yards);
}

/** Sets the range, on the side of its target where the ship began the round. */
function place(ship: Combatant, range: number): void {
  const { target } = ship;
  ship.advance = (ship.advanceBefore + target.advanceBefore <= 0 ? 0 - range : range) - target.advance;
}

/** Goes its own Move toward the range it wants from a target that is not contesting it. */
function approach<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  const { target } = ship;
  if (target.underWay) steer(battle, target);
  const gap = ship.advance + target.advance;
  const range = Math.abs(gap);
  const reached = Math.max(toward(range, ship.wantedRange, battle.yardsAt(ship.move)), Math.min(range, battle.edge));
  ship.advance += gap <= 0 ? range - reached : reached - range;
}

function steer<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  if (ship.steeredIn === battle.round) return;
  ship.steeredIn = battle.round;
  const { target } = ship;
  const gap = ship.advanceBefore + target.advanceBefore;
  if (ship.order === Order.Flee) {
    ship.advance += gap <= 0 ? 0 - battle.yardsAt(ship.move) : battle.yardsAt(ship.move);
    return;
  }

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
    ? battle.contest(ship, target, range)
    : toward(range, range > far ? far : near, battle.yardsAt(ship.move + target.move));
  const reached = Math.max(next, battle.edge);
  if (mutual) {
    // The pair share the change of range by their Moves.
    target.steeredIn = battle.round;
    target.advance += (((gap <= 0 ? range - reached : reached - range) * target.move) / (ship.move + target.move)) | 0;
  } else {
    steer(battle, target);
  }
  place(ship, reached);
}

/** A fleeing ship runs at its Move. Any other is placed by its target, once that has moved. */
export function manoeuvre<Ship extends Combatant>(battle: Battle<Ship>): void {
  const { ships, count } = battle;
  for (let at = 0; at < count; at++) if (ships[at].underWay) steer(battle, ships[at]);
  battle.takeRange();
}
