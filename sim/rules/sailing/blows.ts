import type { Part } from "../combatant.ts";
import { ignite } from "../fire.ts";
import { Cause } from "../ledger.ts";
import { wholePart } from "../rounding.ts";
import type { Engagement } from "./engagement.ts";
import type { Vessel } from "./vessel.ts";
import type { Blow } from "./vessel-plan.ts";

/** What is left of one blow's roll once the vessel's timbers have taken their part. */
export function damageFrom(blow: Blow, rolled: number): number {
  return wholePart(Math.max(0, rolled - blow.less) * blow.share);
}

/** Lands `hits` blows, each rolled and lessened on its own. `force` multiplies the roll. */
export function land(
  battle: Engagement,
  target: Vessel,
  part: Part,
  blow: Blow,
  hits: number,
  force: number,
  cause: Cause,
): void {
  const { dice } = battle;
  let rolled = 0;
  let dealt = 0;
  for (let hit = 0; hit < hits && blow.share > 0; hit++) {
    const roll = dice.roll(blow.roll) * force;
    const damage = damageFrom(blow, roll);
    target.suffer(part, damage, blow.ignites === null ? cause : Cause.Fire);
    rolled += roll;
    dealt += damage;
  }
  battle.trace?.damaged(target, part, blow, rolled, dealt);
  if (blow.ignites === null) return;
  for (let fires = dice.successes(hits, blow.ignites); fires > 0; fires--)
    ignite(battle, target, part, battle.rules.newFire);
}
