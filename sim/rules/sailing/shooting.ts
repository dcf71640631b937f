import { Part } from "../combatant.ts";
import { Group } from "../crew.ts";
import { Cause } from "../ledger.ts";
import { Order } from "../tactic.ts";
import { land } from "./blows.ts";
import type { Engagement } from "./engagement.ts";
import type { Vessel } from "./vessel.ts";
import { Aim, SHOT, type Weapon } from "./vessel-plan.ts";

/** Works `manned` weapons for the round. People who are hit fall once everyone has shot. */
function attack(
  battle: Engagement,
  vessel: Vessel,
  target: Vessel,
  weapon: Weapon,
  manned: number,
  cause: Cause,
): void {
  const { rules, dice, trace } = battle;
  const range = vessel.rangeTo(target);
  if (manned <= 0 || range > weapon.long || range < weapon.least) return;
  vessel.shooters += manned * weapon.crew;
  const gathered = vessel.loading[weapon.index] + manned * weapon.rate * battle.minutes;
  const shots = (gathered / SHOT) | 0;
  vessel.loading[weapon.index] = gathered - shots * SHOT;
  if (shots === 0) return;

  const thac0 =
    weapon.thac0 - (range <= weapon.short ? 0 : range <= weapon.medium ? rules.mediumRange : rules.longRange);
  if (weapon.aim === Aim.Crew) {
    const needed = thac0 - target.plan.ac - rules.cover;
    const slain = dice.successes(shots * weapon.shots, rules.shot.needing(needed));
    trace?.attacks(vessel, target, weapon, Aim.Crew, shots * weapon.shots, needed, slain);
    if (cause === Cause.Missiles) target.hitByArchers += slain;
    else target.hitByEngines += slain;
    return;
  }
  const atMast = weapon.aim === Aim.Mast && !target.crippled;
  const needed = thac0 - (atMast ? rules.mastAc : rules.hullAc);
  const hits = dice.successes(shots, rules.attack.needing(needed));
  trace?.attacks(vessel, target, weapon, atMast ? Aim.Mast : Aim.Hull, shots, needed, hits);
  if (hits > 0) land(battle, target, atMast ? Part.Crippling : Part.Hull, weapon.blow, hits, 1, cause);
}

/** Pirates want the prize whole and near, so they keep their volley for coming alongside, unless they must answer. */
function holdsFire({ rules }: Engagement, vessel: Vessel, target: Vessel): boolean {
  return (
    rules.holdsFire &&
    vessel.order === Order.Board &&
    vessel.move > 0 &&
    vessel.rangeTo(target) > Math.max(0, target.plan.reach)
  );
}

/** Engines are manned in the order listed, and one that lacks any of its crew is silent. */
function shoot(battle: Engagement, vessel: Vessel): void {
  const { plan, crew } = vessel;
  // A vessel that cannot reach its target shoots at what it can.
  const target = vessel.rangeTo(vessel.target) <= plan.reach ? vessel.target : vessel.nearest;
  if (holdsFire(battle, vessel, target)) return;
  let artillerists = crew.artillerists;
  for (let at = 0; at < plan.engines.length; at++) {
    const engine = plan.engines[at];
    const manned = Math.min(engine.count, (artillerists / engine.crew) | 0);
    artillerists -= manned * engine.crew;
    attack(battle, vessel, target, engine, manned, Cause.Artillery);
  }
  attack(battle, vessel, target, plan.bow, crew.archers - vessel.busyArchers, Cause.Missiles);
}

/** Axemen join the boarders if they are needed at the rail, or have no mast left to fell. */
function hew(battle: Engagement, vessel: Vessel, held: Vessel): void {
  const { axe } = vessel.plan;
  if (held.wantsToBoard || (axe.aim === Aim.Mast && held.crippled)) return;
  const marines = vessel.crew.marines - (vessel.busyTroops - vessel.busyArchers);
  attack(battle, vessel, held, axe, Math.min(axe.count, marines), Cause.Melee);
}

/** Every vessel's attacks are made before any vessel's losses. Grappled vessels do not shoot. */
export function shooting(battle: Engagement): void {
  const { ships, count, dice } = battle;
  for (let at = 0; at < count; at++) {
    const vessel = ships[at];
    if (vessel.holding !== null) hew(battle, vessel, vessel.holding);
    else if (vessel.grapples === 0 && battle.range <= vessel.plan.reach) shoot(battle, vessel);
  }
  for (let at = 0; at < count; at++) {
    const vessel = ships[at];
    if (vessel.hitByArchers + vessel.hitByEngines === 0) continue;
    vessel.kill(Group.Crew, vessel.hitByArchers, Cause.Missiles, dice);
    vessel.kill(Group.Crew, vessel.hitByEngines, Cause.Artillery, dice);
    vessel.hitByArchers = vessel.hitByEngines = 0;
    battle.trace?.shotDown(vessel);
  }
}
