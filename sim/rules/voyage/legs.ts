import { NEVER } from "../combatant.ts";
import { Loss, Stage } from "./log.ts";
import { giveUp, giveUpIfStuck, muster } from "./losses.ts";
import type { Voyager } from "./route.ts";
import type { Voyage } from "./voyage.ts";

function setDeadline<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  const { provisionedIn, stores, shared, route } = voyage;
  const hungry = stores === NEVER ? NEVER : provisionedIn + stores * shared.turnsADay;
  voyage.deadline = Math.min(hungry, route.turns);
}

export function provision<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  voyage.provisionedIn = voyage.turn;
  setDeadline(voyage);
}

/** What is left of the last run carries on into the new leg. */
export function beginLeg<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  const { miles, sea, sheltersFrom } = voyage.leg;
  voyage.goal += miles;
  voyage.winds = sea.winds;
  voyage.lookout = sea.lookout;
  voyage.anchorsFrom = sheltersFrom;
  voyage.trace?.legBegins();
  giveUpIfStuck(voyage);
  if (voyage.going) voyage.plotCourse();
}

function refitAll<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  const { roster, size } = voyage.convoy;
  for (let at = 0; at < size; at++) {
    if (roster[at].lost) continue;
    voyage.trace?.refits(roster[at]);
    voyage.refit(roster[at]);
  }
  muster(voyage, Loss.NoWay);
}

/** A port restocks the stores, and a long enough stay mends every ship. The dead are not replaced. */
function stayInPort<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  const { leg, shared } = voyage;
  voyage.stage = Stage.InPort;
  voyage.anchorsFrom = 0;
  voyage.trace?.makesPort();
  for (let turns = leg.stay * shared.turnsADay; turns > 0 && voyage.going; turns--) {
    voyage.trace?.turnEnds();
    voyage.turn++;
    voyage.playTurn();
  }
  if (voyage.going && voyage.altered && leg.stay >= shared.refitDays) refitAll(voyage);
  if (voyage.going) voyage.stage = Stage.AtSea;
  provision(voyage);
}

/** The turn that ends in a port counts by the share of its run that was needed. */
function endLeg<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  const { legs } = voyage.route;
  if (voyage.leg.port) {
    voyage.delay -= (voyage.madeGood - voyage.goal) / voyage.run;
    voyage.madeGood = voyage.goal;
    if (voyage.legAt === legs.length - 1) voyage.stage = Stage.Arrived;
    else stayInPort(voyage);
  }
  if (!voyage.going) return;
  voyage.leg = legs[++voyage.legAt];
  beginLeg(voyage);
}

/** The ship with the least stores may have been lost since the deadline was set. */
function takeStock<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  setDeadline(voyage);
  if (voyage.turn < voyage.deadline) return;
  voyage.outOfStores = true;
  voyage.deadline = voyage.route.turns;
  voyage.trace?.storesRunOut();
  if (voyage.shared.needsStores) giveUp(voyage, Loss.Stores);
}

/** Ends a turn in which a leg, the time or the stores have come to an end. */
export function reckon<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  const { route } = voyage;
  while (voyage.going && voyage.madeGood >= voyage.goal) endLeg(voyage);
  if (!voyage.going || voyage.turn < voyage.deadline) return;
  if (voyage.turn < route.turns) takeStock(voyage);
  else if (route.timed) voyage.stage = Stage.Arrived;
  else giveUp(voyage, Loss.Overdue);
}
