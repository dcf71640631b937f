import type { Battle } from "./battle.ts";
import { type Combatant, NEVER, Targeting } from "./combatant.ts";
import type { Ranking } from "./ranking.ts";
import type { Side } from "./side.ts";
import { Order } from "./tactic.ts";

function formLine<Ship extends Combatant>({ line }: Side<Ship>): void {
  for (let at = 0; at < line.count; at++) line.ships[at].sortKey = 0 - line.ships[at].advance;
  line.sort();
}

function lastAbreast<Ship extends Combatant>({ ships, count }: Ranking<Ship>, first: number): number {
  let last = first;
  while (last + 1 < count && ships[last + 1].advance === ships[first].advance) last++;
  return last;
}

/** One walk along both lines. Enemies that lie abreast are shared out in turn. Returns the least range. */
function findNearest<Ship extends Combatant>(line: Ranking<Ship>, enemies: Ranking<Ship>): number {
  let least = NEVER;
  let first = 0;
  let last = lastAbreast(enemies, first);
  let turn = last;
  for (let at = line.count - 1; at >= 0; at--) {
    const ship = line.ships[at];
    while (last + 1 < enemies.count && ship.rangeTo(enemies.ships[last + 1]) < ship.rangeTo(enemies.ships[first])) {
      first = last + 1;
      turn = last = lastAbreast(enemies, first);
    }
    ship.nearest = enemies.ships[turn];
    turn = turn === first ? last : turn - 1;
    least = Math.min(least, ship.rangeTo(ship.nearest));
  }
  return least;
}

/** Gives each ship its nearest enemy, and returns the range between the nearest hostile pair. */
export function sight<Ship extends Combatant>(first: Side<Ship>, second: Side<Ship>): number {
  if (first.count + second.count === 2) {
    const ship = first.line.ships[0];
    ship.nearest = second.line.ships[0];
    ship.nearest.nearest = ship;
    return ship.rangeTo(ship.nearest);
  }
  formLine(first);
  formLine(second);
  findNearest(second.line, first.line);
  return findNearest(first.line, second.line);
}

function ranked<Ship extends Combatant>(enemy: Side<Ship>, targeting: Targeting): Ranking<Ship> {
  const { line } = enemy;
  if (targeting === Targeting.Nearest || targeting === Targeting.Spread) return line;
  const ranking = targeting === Targeting.Weakest ? enemy.weakest : enemy.richest;
  if (ranking.count > 0) return ranking;
  for (let at = 0; at < line.count; at++) {
    const ship = line.ships[at];
    ship.sortKey = targeting === Targeting.Weakest ? ship.hull + ship.crew.people : 0 - ship.plan.cost;
    ranking.add(ship);
  }
  ranking.sort();
  return ranking;
}

function firstChoice<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, place: number, enemy: Side<Ship>): Ship {
  if (ship.targeting === Targeting.Nearest || ship.order === Order.Flee) return ship.nearest;
  if (ship.targeting === Targeting.Spread) return battle.ships[enemy.offset + (place % enemy.count)];
  return ranked(enemy, ship.targeting).ships[0];
}

function pickFor<Ship extends Combatant>(battle: Battle<Ship>, side: Side<Ship>, enemy: Side<Ship>): void {
  enemy.weakest.clear();
  enemy.richest.clear();
  for (let place = 0; place < side.count; place++) {
    const ship = battle.ships[side.offset + place];
    if (ship.grapples === 0) ship.target = firstChoice(battle, ship, place, enemy);
  }
  // The van has the first claim on an enemy's few places alongside. The rest make for the next enemy with room.
  const most = battle.limits.contacts;
  for (let at = 0; at < side.count; at++) {
    const ship = side.line.ships[at];
    if (ship.grapples > 0 || !ship.seeksContact || ship.move === 0) continue;
    if (ship.target.contacts >= most) ship.target = ranked(enemy, ship.targeting).withRoom(most) ?? ship.target;
    ship.target.contacts++;
  }
}

/** A grappled ship's target is the ship that it holds, or else one that holds it. */
export function faceGrapples<Ship extends Combatant>({ ships, count }: Battle<Ship>): void {
  for (let at = 0; at < count; at++) {
    const ship = ships[at];
    const held = ship.holding;
    if (held === null) continue;
    ship.target = held;
    if (held.holding === null) held.target = ship;
  }
}

export function pickTargets<Ship extends Combatant>(battle: Battle<Ship>): void {
  for (let at = 0; at < battle.count; at++) battle.ships[at].contacts = battle.ships[at].grapples;
  if (battle.grapples > 0) faceGrapples(battle);
  pickFor(battle, battle.first, battle.second);
  pickFor(battle, battle.second, battle.first);
}
