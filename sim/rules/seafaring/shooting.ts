import { Cause } from "../ledger.ts";
import { apply } from "./apply.ts";
import type { Engagement } from "./engagement.ts";
import type { Rules } from "./rules.ts";
import type { Ship } from "./ship.ts";
import { NO_POOL, type Weapon } from "./ship-plan.ts";

function reaches(weapon: Weapon, range: number): boolean {
  return range <= weapon.long && range >= weapon.least;
}

/** With the penalties for range, armour and sea legs. */
function thac0At(rules: Rules, ship: Ship, weapon: Weapon, range: number): number {
  const penalty = range <= weapon.short ? 0 : range <= weapon.medium ? rules.mediumRange : rules.longRange;
  return weapon.thac0 - penalty - ship.footing.toHit;
}

/** Mans the engines in the order listed, out of `room` places on deck. Each man short adds a minute a shot. */
function workEngines(battle: Engagement, ship: Ship, target: Ship, range: number, room: number): void {
  const { rules, minutes } = battle;
  const { batteries } = ship.plan;
  const { standing, loading, pools } = ship.armament;
  let artillerists = ship.crew.artillerists;
  let shooters = 0;
  for (let at = 0; at < batteries.length; at++) {
    const battery = batteries[at];
    const { weapon, crew } = battery;
    if (!reaches(weapon, range)) {
      artillerists = Math.max(0, artillerists - standing[at] * crew);
      continue;
    }

    let shots = 0;
    for (let engine = battery.offset, end = engine + standing[at]; engine < end; engine++) {
      const men = Math.min(crew, artillerists, room - shooters);
      if (men === 0) break;
      artillerists -= men;
      shooters += men;
      const period = battery.minutes + crew - men;
      let gathered = loading[engine] + minutes;
      for (; gathered >= period; gathered -= period) shots++;
      loading[engine] = gathered;
    }
    if (shots === 0) continue;

    const thac0 = thac0At(rules, ship, weapon, range);
    if (weapon.pool !== NO_POOL) {
      pools[weapon.pool].add(shots * weapon.shots, thac0);
      continue;
    }
    const needed = thac0 - battery.shipAc - ship.toHit - ship.shaken;
    const hits = battle.dice.successes(shots, rules.attack.needing(needed));
    battle.trace?.shootsEngines(ship, target, battery, shots, needed, hits);
    if (hits > 0) battle.score(ship, target, Cause.Artillery, hits, battery.hit, battery.damage);
  }
  ship.shooters = shooters;
}

function drawBows(battle: Engagement, ship: Ship, range: number, room: number): void {
  const { bow } = ship.plan;
  const { upright } = ship.footing;
  const archers = Math.min(room, ship.crew.archers - ship.busyArchers);
  if (archers <= 0) return;
  ship.shooters += archers;
  const minutes =
    upright === null ? archers * battle.minutes : battle.dice.successes(archers * battle.minutes, upright);
  ship.armament.pools[bow.pool].add(minutes * bow.shots, thac0At(battle.rules, ship, bow, range));
}

/** Each full volley in a pool is one attack roll, at the mean THAC0 of this round's shots. */
function looseVolleys(battle: Engagement, ship: Ship, target: Ship): void {
  const { rules } = battle;
  const kinds = ship.plan.pools;
  for (let at = 0; at < kinds.length; at++) {
    const pool = ship.armament.pools[at];
    const { shots, thac0s } = pool;
    if (shots === 0) continue;
    const volleys = ((pool.spare + shots) / rules.volley) | 0;
    if (rules.carriesShots) pool.spare += shots - volleys * rules.volley;
    pool.shots = pool.thac0s = 0;

    const incendiary = kinds[at];
    const thac0 = Math.floor(thac0s / shots + 0.5) | 0;
    const needed = thac0 - (incendiary ? rules.incendiaryAc : target.plan.ac) - ship.toHit - ship.shaken;
    const hits = battle.dice.successes(volleys, rules.attack.needing(needed));
    battle.trace?.shootsVolleys(ship, target, incendiary, shots, volleys, needed, hits);
    if (hits > 0)
      battle.score(ship, target, Cause.Missiles, hits, incendiary ? rules.incendiaryHit : rules.volleyHit, null);
  }
}

function shoot(battle: Engagement, ship: Ship): void {
  const { plan } = ship;
  // A ship that cannot reach its target shoots at what it can.
  const target = ship.rangeTo(ship.target) <= plan.reach ? ship.target : ship.nearest;
  const range = ship.rangeTo(target);
  const room = ship.cutters === 0 ? plan.firingCap : Math.min(plan.firingCap, ship.defenders);
  if (plan.engines > 0) workEngines(battle, ship, target, range, room);
  if (reaches(plan.bow, range)) drawBows(battle, ship, range, room - ship.shooters);
  if (ship.shooters > 0) looseVolleys(battle, ship, target);
}

/** Every ship's shots are counted before any ship's losses. */
export function shooting(battle: Engagement): void {
  const { ships, count, hits } = battle;
  for (let at = 0; at < count; at++) {
    const ship = ships[at];
    if (battle.range <= ship.plan.reach && ship.fullGrapples === 0) shoot(battle, ship);
  }
  for (let at = 0; at < battle.scored; at++) {
    const hit = hits[at];
    battle.trace?.lands(hit);
    for (let left = hit.count; left > 0; left--) {
      hit.hull = hit.crippling = 0;
      apply(battle, hit, hit.target, hit.effects);
    }
  }
  battle.scored = 0;
}
