import { Fate } from "../combatant.ts";
import { glance } from "../consult.ts";
import { Loss } from "./log.ts";
import { countLoss, drownPassengers, giveUp, muster } from "./losses.ts";
import type { Foe, Play, Voyager } from "./route.ts";
import type { Voyage } from "./voyage.ts";

/** Each ship makes its own check. */
export function checkAll<Ship extends Voyager>(voyage: Voyage<Ship>, cause: number): void {
  const { roster, size } = voyage.convoy;
  let harmed = false;
  voyage.trace?.facesPeril(cause);
  for (let at = 0; at < size; at++) if (!roster[at].lost && !voyage.check(roster[at], cause)) harmed = true;
  if (harmed) muster(voyage, cause);
}

/** A real engagement in the turn's weather, against a fresh enemy. What it does to the convoy carries on. */
function fight<Ship extends Voyager>(voyage: Voyage<Ship>, foe: Foe<Ship>, cause: number): void {
  const { battle, convoy } = voyage;
  const { roster, size } = convoy;
  for (let at = 0; at < size; at++) {
    voyage.lostEarlier[at] = roster[at].lost;
    voyage.readyToFight(roster[at]);
  }
  voyage.leg.setScene(voyage.weather);
  const range = foe.launch(battle.sides[1]);
  voyage.trace?.fightBegins();
  battle.fight(range);
  voyage.trace?.fightEnds();
  voyage.fought++;
  voyage.foughtIn = voyage.turn;
  if (battle.winner === convoy) voyage.won++;

  for (let at = 0; at < size; at++) {
    const ship = roster[at];
    if (!ship.lost || voyage.lostEarlier[at]) continue;
    const drowned = ship.fate === Fate.Sunk ? drownPassengers(voyage, ship, true) : 0;
    if (drowned > 0) voyage.trace?.losesPassengers(ship, drowned);
    countLoss(voyage, cause);
  }
  muster(voyage, cause);
  if (voyage.going && voyage.shared.turnsBack && battle.winner === battle.sides[1]) giveUp(voyage, cause);
}

function play<Ship extends Voyager>(voyage: Voyage<Ship>, kind: number, { foe, odds, times }: Play<Ship>): void {
  const played = foe === null || (voyage.meetings.chance(odds) && voyage.fights[kind] < times);
  voyage.trace?.meets(kind, played);
  if (foe === null) {
    checkAll(voyage, Loss.Encounter + kind);
  } else if (played) {
    voyage.fights[kind]++;
    fight(voyage, foe, Loss.Encounter + kind);
  }
}

function meet<Ship extends Voyager>(voyage: Voyage<Ship>, kinds: readonly number[]): void {
  for (let at = 0; at < kinds.length && voyage.going; at++) {
    const kind = kinds[at];
    const how = voyage.route.plays[kind];
    voyage.log.met[kind]++;
    if (how === null) voyage.trace?.meets(kind, false);
    else play(voyage, kind, how);
  }
}

/** Rolls the turn's encounters. Every meeting is counted, and played if the scenario says how. */
export function keepLookout<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  const { lookout } = voyage;
  let column = 0;
  do {
    const result = glance(lookout.chart, column, voyage.meetings, voyage.trace);
    // Asking whether anything was met would cost more than counting the nothings too.
    if (result < voyage.onlyCounted) voyage.log.met[result]++;
    else meet(voyage, lookout.meetings[result]);
  } while (++column < lookout.draws);
}
