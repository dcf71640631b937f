import { exceeds } from "../../dice/steady.ts";
import { Cause } from "../ledger.ts";
import { engineHits, rollBatch } from "./apply.ts";
import type { Pool } from "./armament.ts";
import type { Engagement } from "./engagement.ts";
import type { Rules } from "./rules.ts";
import type { Ship } from "./ship.ts";
import { NO_POOL, type Weapon } from "./ship-plan.ts";

function thac0At({ mediumRange, longRange }: Rules, weapon: Weapon, range: number): number {
  const long = exceeds(range, weapon.medium);
  return weapon.thac0 - (exceeds(range, weapon.short) - long) * mediumRange - long * longRange;
}

/** Engines are manned in the order listed. Returns how many of their men are shooting. */
function workEngines(battle: Engagement, ship: Ship, target: Ship, range: number, toHit: number): number {
  const { rules } = battle;
  const { batteries, kinds, pools } = ship.armament;
  let artillerists = ship.artillerists;
  let shooters = 0;
  for (let at = 0; at < kinds; at++) {
    const engines = batteries[at];
    const { battery } = engines;
    const { weapon } = battery;
    const posted = Math.min(artillerists, engines.standing * battery.crew);
    artillerists -= posted;
    if (range > weapon.long || range < weapon.least) continue;
    const men = Math.min(posted, ship.firingRoom - shooters);
    shooters += men;
    const shots = engines.work(men, battle.minutes);
    if (weapon.pool !== NO_POOL) {
      pools[weapon.pool].add(shots * weapon.shots, thac0At(rules, weapon, range));
    } else if (shots > 0) {
      const needed = thac0At(rules, weapon, range) - battery.shipAc - toHit;
      const hits = battle.dice.successes(shots, rules.attack.needing(needed));
      battle.trace?.shootsEngines(ship, target, battery, shots, needed, hits);
      if (hits > 0) engineHits(battle, ship, target, battery, hits);
    }
  }
  return shooters;
}

/** Each full volley in a pool is one attack roll, at the mean THAC0 of this round's shots. */
function looseVolleys(battle: Engagement, ship: Ship, target: Ship, pool: Pool, toHit: number): void {
  const { rules } = battle;
  const { shots, thac0s, incendiary } = pool;
  const volleys = ((pool.spare + shots) / rules.volley) | 0;
  if (rules.carriesShots) pool.spare += shots - volleys * rules.volley;
  pool.shots = pool.thac0s = 0;

  const { plan } = target;
  const thac0 = Math.floor(thac0s / shots + 0.5) | 0;
  const needed = thac0 - (incendiary ? rules.incendiaryAc : plan.ac) - toHit;
  const hits = battle.dice.successes(volleys, rules.attack.needing(needed));
  battle.trace?.shootsVolleys(ship, target, incendiary, shots, volleys, needed, hits);
  rollBatch(
    battle,
    ship,
    target,
    Cause.Missiles,
    incendiary ? plan.ignition : plan.cover,
    incendiary ? hits : hits * rules.coverRolls,
  );
}

function shoot(battle: Engagement, ship: Ship): void {
  const { plan, armament } = ship;
  const { bow } = plan;
  // A ship that cannot reach its target shoots at what it can.
  const target = battle.duel || ship.rangeTo(ship.target) <= plan.reach ? ship.target : ship.nearest;
  const range = battle.duel ? battle.range : ship.rangeTo(target);
  const toHit = ship.aim + (ship.rolledIn === battle.round ? ship.toHit : 0);
  const artillerists = armament.kinds > 0 ? workEngines(battle, ship, target, range, toHit) : 0;
  const archers = range <= bow.long ? Math.min(ship.archers, ship.firingRoom - artillerists) : 0;
  ship.shooters = artillerists + archers;
  if (archers > 0) {
    const { upright } = ship.footing;
    const minutes =
      upright === null ? archers * battle.minutes : battle.dice.successes(archers * battle.minutes, upright);
    armament.pools[bow.pool].add(minutes * bow.shots, thac0At(battle.rules, bow, range));
  }
  for (let at = 0; at < armament.pooled; at++) {
    const pool = armament.pools[at];
    if (pool.shots > 0) looseVolleys(battle, ship, target, pool, toHit);
  }
}

/** Each ship shoots with those who stood to their weapons as the round began, so nobody shoots first. */
export function shooting(battle: Engagement): void {
  const { ships, count } = battle;
  for (let at = 0; at < count; at++) {
    const ship = ships[at];
    if (battle.range <= ship.plan.reach && ship.fullGrapples === 0) shoot(battle, ship);
    else ship.shooters = 0;
  }
}
