import type { Table } from "../../dice/table.ts";
import { NEVER, Part } from "../combatant.ts";
import { consult } from "../consult.ts";
import { ignite } from "../fire.ts";
import { Cause } from "../ledger.ts";
import { beat } from "../reckoning.ts";
import { roundedUp } from "../rounding.ts";
import { Does, type Effect, type Effects } from "./effect.ts";
import type { Engagement } from "./engagement.ts";
import { seaworthy } from "./seaworthiness.ts";
import type { Ship } from "./ship.ts";
import type { Battery } from "./ship-plan.ts";

const MINUTES_AN_HOUR = 60;

function damage(battle: Engagement, ship: Ship, part: Part, points: number): void {
  ship.suffer(part, points, battle.hit.cause);
  battle.trace?.damaged(ship, part, points);
}

function weaponDamage(battle: Engagement, ship: Ship, effect: Effect): void {
  const { hit } = battle;
  const points = Math.max(0, (hit.weapon === null ? 0 : battle.dice.roll(hit.weapon)) + effect.amount);
  if (effect.part === Part.Hull) hit.hull += points;
  else hit.crippling += points;
  damage(battle, ship, effect.part, points);
}

/** Which drive breaks is drawn among those still working. */
function breakDrive(battle: Engagement, ship: Ship, effect: Effect): void {
  if (!ship.mast && !ship.oars) return;
  const mast = ship.mast && (!ship.oars || battle.dice.die(2) === 1);
  ship.breakDrive(mast, effect, battle.hit.cause);
  battle.trace?.driveBroken(ship, mast);
}

/** Effects that only change a ship's state. */
function change(battle: Engagement, ship: Ship, effect: Effect, amount: number): void {
  battle.trace?.affected(ship, effect, amount);
  battle.astir = true;
  switch (effect.does) {
    case Does.ChangeRam:
      ship.rammingFactor = Math.max(0, ship.rammingFactor + amount);
      break;
    case Does.Wrench:
      ship.wrenched = ship.hurt = ship.maimed = true;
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
      ship.tired = ship.hurt = ship.maimed = true;
      break;
    case Does.EaseOff:
      ship.pressedFor = NEVER;
      break;
    case Does.Shake:
      ship.shaken = amount;
      ship.hurt = ship.maimed = true;
      break;
    case Does.Beat:
      beat(battle, ship);
      break;
    case Does.Strike:
      ship.surrenders = ship.hurt = ship.maimed = true;
      break;
    case Does.RunAground:
      ship.aground = ship.hurt = ship.maimed = true;
      break;
    case Does.Founder:
      ship.foundersAt = Math.min(ship.foundersAt, battle.clock + amount * MINUTES_AN_HOUR, NEVER - 1);
      break;
    case Does.Sink:
      ship.suffer(Part.Hull, ship.hull, battle.hit.cause);
      break;
  }
}

function holds(battle: Engagement, attacker: Ship, ship: Ship, effect: Effect): boolean {
  switch (effect.does) {
    case Does.Check:
      return seaworthy(ship, effect.amount, battle.rules, battle.dice, battle.trace);
    case Does.IfAimedAtHull:
      return attacker.plan.ramAim === Part.Hull;
    case Does.IfRam:
      return ship.rammingFactor > 0;
    case Does.IfEngines:
      return ship.armament.engines > 0;
    case Does.IfVolatile:
      return ship.armament.volatile;
    case Does.IfRowing:
      return ship.rows;
    default:
      return battle.nearLand;
  }
}

function applyRare(battle: Engagement, attacker: Ship, ship: Ship, effect: Effect, amount: number): void {
  const { hit } = battle;
  switch (effect.does) {
    case Does.RollOn:
    case Does.RollOnCover:
    case Does.RollOnIgnition: {
      const table = effect.table ?? (effect.does === Does.RollOnCover ? ship.plan.cover : ship.plan.ignition);
      for (let rolls = 0; rolls < amount; rolls++)
        apply(battle, attacker, ship, consult(table, 0, battle.dice, battle.trace));
      break;
    }
    case Does.Damage:
      damage(battle, ship, effect.part, Math.max(0, amount));
      break;
    case Does.ShareDamage: {
      const full = effect.part === Part.Hull ? ship.plan.hull : ship.plan.crippling;
      damage(battle, ship, effect.part, roundedUp(full * effect.share));
      break;
    }
    case Does.MultiplyDamage:
      if (hit.hull > 0) damage(battle, ship, Part.Hull, hit.hull * (amount - 1));
      if (hit.crippling > 0) damage(battle, ship, Part.Crippling, hit.crippling * (amount - 1));
      break;
    case Does.DestroyEngines:
      ship.armament.wreck(amount);
      ship.hurt = ship.maimed = true;
      break;
    case Does.BreakDrive:
      breakDrive(battle, ship, effect);
      break;
    case Does.OnAttacker:
      apply(battle, attacker, attacker, effect.effects);
      break;
    case Does.Check:
    case Does.IfAimedAtHull:
    case Does.IfRam:
    case Does.IfEngines:
    case Does.IfVolatile:
    case Does.IfRowing:
    case Does.IfNearLand:
      apply(battle, attacker, ship, holds(battle, attacker, ship, effect) ? effect.effects : effect.otherwise);
      break;
    default:
      change(battle, ship, effect, amount);
  }
}

/** Does to `ship` what a table's row says. The commonest effects come first. */
function apply(battle: Engagement, attacker: Ship, ship: Ship, effects: Effects): void {
  const { dice, trace } = battle;
  for (let effect = effects; effect !== null; effect = effect.next) {
    const amount = effect.roll === null ? effect.amount : dice.roll(effect.roll);
    if (effect.does === Does.Kill) {
      ship.kill(effect.group, amount, battle.hit.cause, dice);
      trace?.killed(ship);
    } else if (effect.does === Does.WeaponDamage) {
      weaponDamage(battle, ship, effect);
    } else if (effect.does === Does.Ignite) {
      ignite(battle, ship, effect.part, consult(battle.rules.fireSize, 0, dice, trace));
    } else {
      applyRare(battle, attacker, ship, effect, amount);
    }
  }
}

/** One roll for something that is not a shot: a ram, a strain or a test of morale. */
export function rollFor(
  battle: Engagement,
  attacker: Ship,
  ship: Ship,
  cause: Cause,
  table: Table<Effects>,
  modifier: number,
): void {
  battle.hit.begin(cause, null);
  apply(battle, attacker, ship, consult(table, modifier, battle.dice, battle.trace));
}

/** Hits by volleys, each a roll on a cover or ignition table. */
export function volleyHits(battle: Engagement, attacker: Ship, ship: Ship, table: Table<Effects>, rolls: number): void {
  for (let left = rolls; left > 0; left--) {
    const row = consult(table, 0, battle.dice, battle.trace);
    if (row === null) continue;
    battle.bloodied = true;
    battle.hit.begin(Cause.Missiles, null);
    apply(battle, attacker, ship, row);
  }
}

export function engineHits(battle: Engagement, attacker: Ship, ship: Ship, battery: Battery, hits: number): void {
  battle.bloodied = true;
  for (let left = hits; left > 0; left--) {
    battle.hit.begin(Cause.Artillery, battery.damage);
    apply(
      battle,
      attacker,
      ship,
      battery.hit === undefined ? consult(battle.rules.artillery, 0, battle.dice, battle.trace) : battery.hit,
    );
  }
}
