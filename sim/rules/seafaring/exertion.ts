import { Cause } from "../ledger.ts";
import { rollFor } from "./apply.ts";
import type { Engagement } from "./engagement.ts";
import type { Ship } from "./ship.ts";

/** Rowers count down to a fatigue check, and then start a new count. */
export function row(battle: Engagement, ship: Ship): void {
  const { rules, dice } = battle;
  let effort = rules.fatigueByMinutes ? battle.minutes : 1;
  while (effort > 0 && !ship.tired) {
    if (ship.countdown === 0) ship.countdown = dice.roll(rules.fatigueInterval);
    const spent = Math.min(effort, ship.countdown);
    effort -= spent;
    ship.countdown -= spent;
    if (ship.countdown > 0) return;
    const free = ship.freeChecks > 0;
    if (free) ship.freeChecks--;
    else ship.tired = dice.chance(rules.fatigueOdds);
    battle.trace?.checksFatigue(ship, free);
  }
}

/** A ship told to use emergency move does so while it has somewhere to go, and the time and the rowers for it. */
export function press(battle: Engagement, ship: Ship): void {
  const able = ship.pressedFor < battle.rules.mostEmergency && !(ship.rows && ship.tired);
  ship.pressing = able && ship.underWay && ship.rangeTo(ship.target) !== ship.wantedRange;
  ship.trim(battle.weather);
  if (ship.pressing) battle.trace?.presses(ship);
}

/** Each full interval at emergency move is a roll on the strain table. */
export function strain(battle: Engagement, ship: Ship): void {
  const { strainInterval, mostEmergency, strain: table } = battle.rules;
  for (let minute = 0; minute < battle.minutes && ship.pressedFor < mostEmergency; minute++) {
    if (++ship.pressedFor % strainInterval === 0) rollFor(battle, battle.blow(ship, ship, Cause.Sea), table, 0);
  }
}
