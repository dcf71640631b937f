import type { Table } from "../../dice/table.ts";
import { NEVER, Part } from "../combatant.ts";
import { consult } from "../consult.ts";
import { ignite } from "../fire.ts";
import { beat } from "../reckoning.ts";
import { roundedUp } from "../rounding.ts";
import { Does, type Effect, type Effects } from "./effect.ts";
import type { Engagement } from "./engagement.ts";
import type { Hit } from "./hit.ts";
import { seaworthy } from "./seaworthiness.ts";
import type { Ship } from "./ship.ts";

const MINUTES_AN_HOUR = 60;

function damage(battle: Engagement, hit: Hit, ship: Ship, part: Part, points: number): void {
  ship.suffer(part, points, hit.cause);
  battle.trace?.damaged(ship, part, points);
}

function weaponDamage(battle: Engagement, hit: Hit, ship: Ship, effect: Effect): void {
  const points = Math.max(0, (hit.weapon === null ? 0 : battle.dice.roll(hit.weapon)) + effect.amount);
  if (effect.part === Part.Hull) hit.hull += points;
  else hit.crippling += points;
  damage(battle, hit, ship, effect.part, points);
}

/** Which drive breaks is drawn among those still working. */
function breakDrive(battle: Engagement, hit: Hit, ship: Ship, effect: Effect): void {
  if (!ship.mast && !ship.oars) return;
  const mast = ship.mast && (!ship.oars || battle.dice.die(2) === 1);
  ship.breakDrive(mast, effect, hit.cause);
  battle.trace?.driveBroken(ship, mast);
}

function destroyEngines(battle: Engagement, ship: Ship, count: number): void {
  for (let left = count; left > 0 && ship.armament.engines > 0; left--) {
    const battery = ship.armament.destroyOne(ship.plan, battle.dice);
    battle.trace?.engineDestroyed(ship, ship.plan.batteries[battery]);
  }
}

/** Effects that only change a ship's state. */
function change(battle: Engagement, hit: Hit, ship: Ship, effect: Effect, amount: number): void {
  battle.trace?.affected(ship, effect, amount);
  switch (effect.does) {
    case Does.ChangeRam:
      ship.rammingFactor = Math.max(0, ship.rammingFactor + amount);
      break;
    case Does.Wrench:
      ship.wrenched = ship.hurt = true;
      ship.wrenchPenalty = amount;
      ship.wrenchedMove = effect.share;
      break;
    case Does.NextManoeuvre:
      ship.nextRound().manoeuvre += amount;
      break;
    case Does.NextRam:
      ship.nextRound().ram += amount;
      break;
    case Does.NextBoard:
      ship.nextRound().board += amount;
      break;
    case Does.Tire:
      ship.tired = true;
      break;
    case Does.EaseOff:
      ship.pressedFor = NEVER;
      break;
    case Does.Shake:
      ship.shaken = amount;
      break;
    case Does.Beat:
      beat(battle, ship);
      break;
    case Does.Strike:
      ship.surrenders = ship.hurt = true;
      break;
    case Does.RunAground:
      ship.aground = ship.hurt = true;
      break;
    case Does.Founder:
      ship.foundersAt = Math.min(ship.foundersAt, battle.clock + amount * MINUTES_AN_HOUR, NEVER - 1);
      break;
    case Does.Sink:
      ship.suffer(Part.Hull, ship.hull, hit.cause);
      break;
  }
}

function holds(battle: Engagement, hit: Hit, ship: Ship, effect: Effect): boolean {
  switch (effect.does) {
    case Does.Check:
      return seaworthy(ship, effect.amount, battle.rules, battle.dice, battle.trace);
    case Does.IfAimedAtHull:
      return hit.attacker.plan.ramAim === Part.Hull;
    case Does.IfRam:
      return ship.rammingFactor > 0;
    case Does.IfEngines:
      return ship.armament.engines > 0;
    case Does.IfVolatile:
      return ship.armament.hasVolatile(ship.plan);
    case Does.IfRowing:
      return ship.rows;
    default:
      return battle.nearLand;
  }
}

function applyRare(battle: Engagement, hit: Hit, ship: Ship, effect: Effect, amount: number): void {
  switch (effect.does) {
    case Does.Damage:
      damage(battle, hit, ship, effect.part, Math.max(0, amount));
      break;
    case Does.ShareDamage: {
      const full = effect.part === Part.Hull ? ship.plan.hull : ship.plan.crippling;
      damage(battle, hit, ship, effect.part, roundedUp(full * effect.share));
      break;
    }
    case Does.MultiplyDamage:
      if (hit.hull > 0) damage(battle, hit, ship, Part.Hull, hit.hull * (amount - 1));
      if (hit.crippling > 0) damage(battle, hit, ship, Part.Crippling, hit.crippling * (amount - 1));
      break;
    case Does.DestroyEngines:
      destroyEngines(battle, ship, amount);
      break;
    case Does.BreakDrive:
      breakDrive(battle, hit, ship, effect);
      break;
    case Does.OnAttacker:
      apply(battle, hit, hit.attacker, effect.effects);
      break;
    case Does.Check:
    case Does.IfAimedAtHull:
    case Does.IfRam:
    case Does.IfEngines:
    case Does.IfVolatile:
    case Does.IfRowing:
    case Does.IfNearLand:
      apply(battle, hit, ship, holds(battle, hit, ship, effect) ? effect.effects : effect.otherwise);
      break;
    default:
      change(battle, hit, ship, effect, amount);
  }
}

/** Does to `ship` what a table's row says. */
export function apply(battle: Engagement, hit: Hit, ship: Ship, effects: Effects): void {
  const { dice, trace } = battle;
  for (let at = 0; at < effects.length; at++) {
    const effect = effects[at];
    const amount = effect.roll === null ? effect.amount : dice.roll(effect.roll);
    if (effect.does <= Does.RollOnIgnition) {
      const table = effect.table ?? (effect.does === Does.RollOnCover ? ship.plan.cover : ship.plan.ignition);
      for (let rolls = 0; rolls < amount; rolls++) {
        const row = consult(table, 0, dice, trace);
        if (row.length > 0) apply(battle, hit, ship, row);
      }
    } else if (effect.does === Does.Kill) {
      ship.kill(effect.group, amount, hit.cause, dice);
      trace?.killed(ship);
    } else if (effect.does === Does.WeaponDamage) {
      weaponDamage(battle, hit, ship, effect);
    } else if (effect.does === Does.Ignite) {
      ignite(battle, ship, effect.part, consult(battle.rules.fireSize, 0, dice, trace));
    } else {
      applyRare(battle, hit, ship, effect, amount);
    }
  }
}

/** Rolls on a table for something that is not a shot: a ram, a strain or a test of morale. */
export function rollFor(battle: Engagement, hit: Hit, table: Table<Effects>, modifier: number): void {
  hit.hull = hit.crippling = 0;
  apply(battle, hit, hit.target, consult(table, modifier, battle.dice, battle.trace));
}
