import { NEVER } from "../combatant.ts";
import { Cause } from "../ledger.ts";
import { rollFor } from "./apply.ts";
import type { Engagement } from "./engagement.ts";
import type { Ship } from "./ship.ts";

/** One roll stands for all of a crew's fatigue checks, and says how long it can row. */
export function manOars(battle: Engagement, ship: Ship): void {
  const { endurance } = ship.plan;
  ship.tiresAt = endurance === null || ship.tired ? NEVER : battle.dice.roll(endurance);
  battle.nextTiring = Math.min(battle.nextTiring, ship.tiresAt);
}

/** Tires the rowers whose time has come. A grappled ship's are resting on their oars. */
export function tireRowers(battle: Engagement, effort: number): void {
  battle.nextTiring = NEVER;
  for (let at = 0; at < battle.count; at++) {
    const ship = battle.ships[at];
    if (ship.tiresAt === NEVER) continue;
    if (ship.grapples > 0) ship.tiresAt += effort;
    if (ship.tiresAt > battle.effort) {
      battle.nextTiring = Math.min(battle.nextTiring, ship.tiresAt);
    } else {
      ship.tiresAt = NEVER;
      if (!ship.rows || ship.tired) continue;
      ship.tired = true;
      ship.standToHelm(battle.rules, battle.band);
      battle.trace?.tires(ship);
    }
  }
}

/** A ship told to use emergency move does so while it has somewhere to go, speed to gain, and time and rowers. */
export function crowdSail(battle: Engagement): void {
  for (let at = 0; at < battle.count; at++) {
    const ship = battle.ships[at];
    if (ship.plan.emergency === null) continue;
    const able = ship.pressedFor < battle.rules.mostEmergency && !(ship.rows && ship.tired);
    const faster = ship.moveWith(ship.plan.emergency, battle.weather) > ship.moveWith(ship.plan, battle.weather);
    ship.pressing = able && faster && ship.underWay && ship.rangeTo(ship.target) !== ship.wantedRange;
    ship.trim(battle.weather);
    if (ship.pressing) battle.trace?.presses(ship);
  }
}

/** Each full interval at emergency move is a roll on the strain table. */
export function strain(battle: Engagement, ship: Ship): void {
  const { strainInterval, mostEmergency, strain: table } = battle.rules;
  for (let minute = 0; minute < battle.minutes && ship.pressedFor < mostEmergency; minute++) {
    if (++ship.pressedFor % strainInterval === 0) rollFor(battle, ship, ship, Cause.Sea, table, 0);
  }
}
