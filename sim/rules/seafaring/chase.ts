import { exceeds, within } from "../../dice/steady.ts";
import { toward } from "../steering.ts";
import type { Engagement } from "./engagement.ts";
import { MOVE_POINT, type Opposed, type Rules } from "./rules.ts";
import type { Ship } from "./ship.ts";

/** A Pursuit or Maneuverability roll, as the round calls for. It spends the ship's edge. */
export function handlingRoll({ band, dice }: Engagement, ship: Ship, modifier: number): number {
  const die = band.close ? ship.manoeuvreDie : ship.plan.pursuit;
  const total = dice.roll(die) + (band.close ? ship.manoeuvreBonus : ship.pursuitBonus) + ship.edge + modifier;
  ship.edge = 0;
  return Math.max(1, total);
}

export function opposed({ opposed: results, double }: Rules, own: number, other: number): Opposed {
  return results[
    2 + exceeds(own, other) - exceeds(other, own) + exceeds(double * own, other) - exceeds(double * other, own)
  ];
}

/** Each ship makes one roll for position a round, against all comers. */
function positionRoll(battle: Engagement, ship: Ship): number {
  if (ship.rolledIn !== battle.round) {
    ship.rolledIn = battle.round;
    ship.rolled = handlingRoll(battle, ship, 0);
    ship.toHit = 0;
  }
  return ship.rolled;
}

/** On a tie the faster ship gains a little. */
function tie(battle: Engagement, ship: Ship, target: Ship, range: number): number {
  const faster = ship.move === target.move ? null : ship.move > target.move ? ship : target;
  const yards = faster === null ? 0 : battle.dice.roll(battle.rules.tieGain);
  battle.trace?.contests(ship, target, faster, false, yards);
  return faster === null ? range : toward(range, faster.wantedRange, yards);
}

/** The winner's speed adds to its gain, or takes from it, but cannot make it a loss. */
function gainWithSpeed(battle: Engagement, ship: Ship, target: Ship, points: number): number {
  const move = points * MOVE_POINT + ship.move - target.move;
  return points > 0 ? battle.yardsAt(Math.max(0, move)) : 0 - battle.yardsAt(Math.max(0, 0 - move));
}

/** The opposed roll for position. A ship gets its modifiers only from the roll against its own target. */
export function rollOff(battle: Engagement, ship: Ship, target: Ship, range: number): number {
  const own = positionRoll(battle, ship);
  const other = positionRoll(battle, target);
  if (own === other) return tie(battle, ship, target, range);

  const result = opposed(battle.rules, own, other);
  ship.toHit = result.toHit;
  ship.edge = result.edge;
  if (target.target === ship) {
    target.toHit = result.otherToHit;
    target.edge = result.otherEdge;
  }
  const points = result.ownRoll * own - result.otherRoll * other;
  const gain = battle.rules.speedCounts ? gainWithSpeed(battle, ship, target, points) : points * battle.band.yards;
  battle.trace?.contests(ship, target, own > other ? ship : target, Math.abs(result.grade) === 2, Math.abs(gain));
  return ship.wantedRange < target.wantedRange
    ? within(range - gain, ship.wantedRange, target.wantedRange)
    : within(range + gain, target.wantedRange, ship.wantedRange);
}
