import { engineHits, volleyHits } from "./apply.ts";
import type { Pool } from "./armament.ts";
import type { Engagement } from "./engagement.ts";
import type { Ship } from "./ship.ts";
import { NO_POOL } from "./ship-plan.ts";

/** Engines are manned in the order listed. Returns how many of their men are shooting. */
function workEngines(battle: Engagement, ship: Ship, target: Ship, range: number, toHit: number): number {
  const { batteries, kinds, pools } = ship.armament;
  let artillerists = ship.artillerists;
  let shooters = 0;
  for (let at = 0; at < kinds && artillerists > 0; at++) {
    const engines = batteries[at];
    const { battery } = engines;
    const { weapon } = battery;
    const posted = Math.min(artillerists, engines.standing * battery.crew);
    artillerists -= posted;
    if (range > weapon.long || range < weapon.least) continue;
    const men = Math.min(posted, ship.firingRoom - shooters);
    shooters += men;
    const shots = engines.work(men, battle.minutes);
    if (shots === 0) continue;
    if (weapon.pool !== NO_POOL) {
      pools[weapon.pool].add(shots * weapon.shots, weapon.thac0At[range]);
      ship.armament.gathering = true;
    } else {
      const needed = weapon.thac0At[range] - battery.shipAc - toHit;
      const hits = battle.dice.successes(shots, battle.rules.attack.needing(needed));
      battle.trace?.shootsEngines(ship, target, battery, shots, needed, hits);
      if (hits > 0) engineHits(battle, ship, target, battery, hits);
    }
  }
  return shooters;
}

/** Each full volley is one attack roll. The pool keeps the shots left over. */
function looseVolleys(battle: Engagement, ship: Ship, target: Ship, pool: Pool, shots: number, thac0: number): void {
  const { rules } = battle;
  const { incendiary } = pool;
  const gathered = pool.spare + shots;
  const volleys = (gathered / rules.volley) | 0;
  pool.spare = rules.dropsShots ? 0 : gathered - volleys * rules.volley;

  const { plan } = target;
  const needed = thac0 - (incendiary ? rules.incendiaryAc : plan.ac);
  const hits = volleys === 0 ? 0 : battle.dice.successes(volleys, rules.attack.needing(needed));
  battle.trace?.shootsVolleys(ship, target, incendiary, shots, volleys, needed, hits);
  if (hits === 0) return;
  if (incendiary) volleyHits(battle, ship, target, plan.ignition, hits);
  else volleyHits(battle, ship, target, plan.cover, hits * rules.coverRolls);
}

/** Engines' shots, and the arrows that joined them, go at their mean THAC0. */
function loosePools(battle: Engagement, ship: Ship, target: Ship, toHit: number): void {
  const { armament } = ship;
  armament.gathering = false;
  for (let at = 0; at < armament.pooled; at++) {
    const pool = armament.pools[at];
    const { shots, thac0s } = pool;
    pool.shots = pool.thac0s = 0;
    if (shots > 0) looseVolleys(battle, ship, target, pool, shots, (Math.floor(thac0s / shots + 0.5) | 0) - toHit);
  }
}

function shoot(battle: Engagement, ship: Ship, target: Ship, range: number): void {
  const { armament } = ship;
  const { bow } = ship.plan;
  const toHit = ship.aim + (ship.rolledIn === battle.round ? ship.toHit : 0);
  const artillerists = ship.artillerists > 0 ? workEngines(battle, ship, target, range, toHit) : 0;
  const archers = range <= bow.long ? Math.min(ship.archers, ship.firingRoom - artillerists) : 0;
  ship.shooters = artillerists + archers;
  if (archers > 0) {
    const { upright } = ship.footing;
    const minutes = archers * battle.minutes;
    const shooting = upright === null ? minutes : battle.dice.successes(minutes, upright);
    const pool = armament.pools[bow.pool];
    if (pool.shots === 0) looseVolleys(battle, ship, target, pool, shooting * bow.shots, bow.thac0At[range] - toHit);
    else pool.add(shooting * bow.shots, bow.thac0At[range]);
  }
  if (armament.gathering) loosePools(battle, ship, target, toHit);
}

/** Each ship shoots with those who stood to their weapons as the round began, so nobody shoots first. */
export function shooting(battle: Engagement): void {
  const { ships, count } = battle;
  for (let at = 0; at < count; at++) {
    const ship = ships[at];
    const { reach } = ship.plan;
    ship.shooters = 0;
    if (battle.range > reach || ship.fullGrapples > 0) continue;
    // A ship that cannot reach its target shoots at what it can.
    const range = ship.rangeTo(ship.target);
    if (range <= reach) shoot(battle, ship, ship.target, range);
    else shoot(battle, ship, ship.nearest, ship.rangeTo(ship.nearest));
  }
}
