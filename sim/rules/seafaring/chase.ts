import { toward } from "../steering.ts";
import type { Engagement } from "./engagement.ts";
import { MOVE_POINT } from "./rules.ts";
import type { Ship } from "./ship.ts";

/** A Pursuit or Maneuverability roll, as the round calls for. It spends the ship's edge. */
export function handlingRoll({ band, dice, rules }: Engagement, ship: Ship, modifier: number): number {
  const { plan } = ship;
  const die = !band.close ? plan.pursuit : ship.rows ? plan.oarManoeuvre : plan.sailManoeuvre;
  const handling = band.close ? plan.crewManoeuvre + ship.now.manoeuvre + ship.wrenchPenalty : 0;
  const total = dice.roll(die) + handling + modifier + ship.edge + (ship.tired ? rules.fatiguePenalty : 0);
  ship.edge = 0;
  return Math.max(1, total);
}

/** On a tie the faster ship gains a little. */
function tie(battle: Engagement, ship: Ship, target: Ship, range: number): number {
  const faster = ship.move === target.move ? null : ship.move > target.move ? ship : target;
  const yards = faster === null ? 0 : battle.dice.roll(battle.rules.tieGain);
  battle.trace?.contests(ship, target, faster, false, yards);
  return faster === null ? range : toward(range, faster.wantedRange, yards);
}

/** The opposed roll for position. Each ship rolls once a round, and gains or suffers only against its own target. */
export function rollOff(battle: Engagement, ship: Ship, target: Ship, range: number): number {
  if (ship.rolled === 0) ship.rolled = handlingRoll(battle, ship, 0);
  if (target.rolled === 0) target.rolled = handlingRoll(battle, target, 0);
  if (ship.rolled === target.rolled) return tie(battle, ship, target, range);

  const { rules } = battle;
  const winner = ship.rolled > target.rolled ? ship : target;
  const loser = ship.rolled > target.rolled ? target : ship;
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
