import { Grip } from "../combatant.ts";
import { consult } from "../consult.ts";
import { breaksFree, grapple, wholeParty } from "../grapple.ts";
import { wholePart } from "../rounding.ts";
import type { Engagement } from "./engagement.ts";
import { Boarding, type BoardingResult } from "./rules.ts";
import type { Ship } from "./ship.ts";

/** Part of a party, of which slow troops make up less, holds back unless it outnumbers the defenders. */
function cross(battle: Engagement, ship: Ship, held: Ship, { crossing }: BoardingResult): void {
  const party = wholeParty(ship, held);
  const laggards = Math.min(party, ship.freeTroops) * (1 - ship.footing.pace);
  const ready = crossing === 1 ? party : wholePart((party - laggards) * crossing);
  ship.across = crossing === 1 || battle.rules.crossesAtOnce || ready > held.defenders ? ready : 0;
  battle.trace?.crosses(ship, ready, ship.across);
}

/** A roll on the boarding table. */
export function board(battle: Engagement, ship: Ship, target: Ship, bonus: number): void {
  const { rules, trace } = battle;
  const { party } = ship;
  const against = target.party;
  trace?.boards(ship, target, party, against);
  const odds = ((party - against) / rules.menAPoint) | 0;
  const result = consult(rules.boarding, odds + bonus + ship.now.board, battle.dice, trace);
  if (result.grapple === Boarding.Repulsed) return;

  const fresh = ship.holding === null;
  grapple(battle, ship, target, fresh && result.grapple === Boarding.Partial ? Grip.Partial : Grip.Full);
  if (fresh && breaksFree(battle, ship, target)) return;
  if (result.crossing > 0) cross(battle, ship, target, result);
}

/** Troops stand in the front rank, and only they are hindered by armour or the want of sea legs. */
export function strikeBlows({ dice, rules }: Engagement, ship: Ship, attacks: number, enemy: Ship): number {
  const { toHit, upright } = ship.footing;
  const needed = ship.plan.thac0 - enemy.plan.ac - ship.shaken;
  if (toHit === 0 && upright === null) return dice.successes(attacks, rules.blow.needing(needed));
  const troops = Math.min(attacks, Math.max(0, ship.crew.troops - ship.busyTroops));
  const standing = upright === null ? troops : dice.successes(troops, upright);
  return (
    dice.successes(standing, rules.blow.needing(needed - toHit)) +
    dice.successes(attacks - troops, rules.blow.needing(needed))
  );
}
