import { toward } from "../steering.ts";
import type { Engagement } from "./engagement.ts";
import { MOVE_POINT } from "./rules.ts";
import type { Ship } from "./ship.ts";

/** A Pursuit or Maneuverability roll, as the round calls for. It spends the ship's edge. */
export function handlingRoll({ dice }: Engagement, ship: Ship, modifier: number): number {
  const total = dice.roll(ship.handlingDie) + ship.handling + ship.edge + modifier;
  ship.edge = 0;
  return Math.max(1, total);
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

/** The opposed roll for position. A ship gets its modifiers only from the roll against its own target. */
export function rollOff(battle: Engagement, ship: Ship, target: Ship, range: number): number {
  const own = positionRoll(battle, ship);
  const other = positionRoll(battle, target);
  if (own === other) return tie(battle, ship, target, range);

  const { rules } = battle;
  const winner = own > other ? ship : target;
  const loser = own > other ? target : ship;
  const doubled = winner.rolled >= rules.double * loser.rolled;
  const toHit = doubled ? rules.doubled : rules.won;
  if (winner.target === loser) {
    winner.edge = rules.chaseEdge;
    winner.toHit = toHit.winner;
  }
  if (loser.target === winner) loser.toHit = toHit.loser;

  const points = doubled ? winner.rolled : winner.rolled - loser.rolled;
  const yards = rules.speedCounts
    ? battle.yardsAt(Math.max(0, points * MOVE_POINT + winner.move - loser.move))
    : points * battle.band.yards;
  battle.trace?.contests(ship, target, winner, doubled, yards);
  return toward(range, winner.wantedRange, yards);
}
