import { Grip, Part } from "../combatant.ts";
import { grapple, wholeParty } from "../grapple.ts";
import { Cause } from "../ledger.ts";
import { land } from "./blows.ts";
import { handlingRoll } from "./chase.ts";
import type { Engagement } from "./engagement.ts";
import { FOOT } from "./rules.ts";
import { Risk } from "./trace.ts";
import type { Vessel } from "./vessel.ts";

function ram(battle: Engagement, vessel: Vessel, target: Vessel): void {
  battle.trace?.rams(vessel, target);
  land(battle, target, Part.Hull, battle.rules.ram, 1, (vessel.move / FOOT) | 0, Cause.Ram);
  battle.risk(vessel, Risk.Ram);
  if (battle.rules.rammedCheck && !target.sinking) battle.risk(target, Risk.Ram);
}

/** The party crosses next round, if the grapple holds. */
function board(battle: Engagement, vessel: Vessel, target: Vessel, mutual: boolean): void {
  const { rules, wind } = battle;
  if (wind.storm ? rules.stormGrappleCheck : rules.grappleCheck) {
    battle.risk(vessel, Risk.Grapple);
    if (mutual && target.wantsToBoard) battle.risk(target, Risk.Grapple);
    if (vessel.sinking || target.sinking) return;
  }
  battle.trace?.grapples(vessel, target);
  grapple(battle, vessel, target, Grip.Full);
}

function goAhead(battle: Engagement, vessel: Vessel, target: Vessel, mutual: boolean): void {
  if (vessel.wantsToBoard) board(battle, vessel, target, mutual);
  else ram(battle, vessel, target);
}

/** The target evades if it can. If each is making for the other, the better handled has its way. */
function attempt(battle: Engagement, vessel: Vessel): void {
  const { target } = vessel;
  const mutual = target.keen && target.target === vessel && target.grapples === 0;
  if (mutual) target.keen = false;
  vessel.contacts++;
  target.contacts++;

  const helpless = target.move === 0 || target.grapples > 0;
  let lead = helpless ? 1 : -1;
  if (helpless === (mutual && vessel.move === 0)) {
    const rolled = handlingRoll(battle, vessel);
    const against = handlingRoll(battle, target);
    battle.trace?.triesContact(vessel, target, rolled, against, mutual);
    lead = rolled - against;
  }
  if (lead > 0) goAhead(battle, vessel, target, mutual);
  else if (lead < 0 && mutual) goAhead(battle, target, vessel, mutual);
}

/** A crew that cannot lose heart sends everyone once its party is spent. */
function party({ rules }: Engagement, vessel: Vessel, held: Vessel): number {
  const boarders = wholeParty(vessel, held);
  return boarders + vessel.shooters > 0 || rules.losesHeart ? boarders : vessel.defenders;
}

/** Ramming and grappling, at range 0. Who will try is settled first, since both sides act at once. */
export function contact(battle: Engagement): void {
  const { ships, count } = battle;
  for (let at = 0; at < count; at++) if (ships[at].hurt) ships[at].trim(battle.wind);
  for (let at = 0; at < count; at++) {
    const vessel = ships[at];
    vessel.contacts = vessel.grapples;
    vessel.keen = vessel.seeksContact && vessel.grapples === 0 && vessel.rangeTo(vessel.target) === 0;
    if (vessel.holding !== null && !vessel.holding.sinking) vessel.across = party(battle, vessel, vessel.holding);
  }

  const most = battle.limits.contacts;
  for (let at = 0; at < count; at++) {
    const vessel = battle.turns[at];
    const { target, keen } = vessel;
    vessel.keen = false;
    if (!keen || vessel.grapples > 0 || vessel.contacts >= most || target.contacts >= most) continue;
    if (!vessel.sinking && !target.sinking && vessel.crew.people > 0 && target.crew.people > 0) attempt(battle, vessel);
  }
}
