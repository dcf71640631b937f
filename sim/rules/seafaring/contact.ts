import { Grip } from "../combatant.ts";
import { wholeParty } from "../grapple.ts";
import { Cause } from "../ledger.ts";
import { rollFor } from "./apply.ts";
import { board } from "./boarding.ts";
import { handlingRoll } from "./chase.ts";
import type { Engagement } from "./engagement.ts";
import type { Ship } from "./ship.ts";

function ram(battle: Engagement, ship: Ship, target: Ship, bonus: number): void {
  const modifier = ship.rammingFactor + ship.plan.ramSize - target.plan.ramSize + bonus + ship.now.ram;
  battle.trace?.rams(ship, target);
  rollFor(battle, ship, target, Cause.Ram, battle.rules.ram, modifier);
}

function goAhead(battle: Engagement, ship: Ship, bonus: number): void {
  if (ship.wantsToBoard) board(battle, ship, ship.target, bonus);
  else ram(battle, ship, ship.target, bonus);
}

function evade({ rules }: Engagement, ship: Ship, attack: number, defence: number): void {
  const penalty =
    attack === defence ? rules.evadedOnTie : defence >= rules.double * attack ? rules.evadedByDouble : rules.evaded;
  const next = ship.nextRound();
  if (rules.evasionHitsTable) {
    next.ram += penalty;
    next.board += penalty;
  } else {
    next.attempt += penalty;
  }
  if (defence > attack) ship.target.edge = rules.evasionEdge;
}

/** The target evades, or if it is making an attempt on this ship too, the two roll off for whose goes ahead. */
function attempt(battle: Engagement, ship: Ship): void {
  const { rules } = battle;
  const { target } = ship;
  const mutual = target.keen && target.target === ship && target.grapples === 0;
  if (mutual) target.keen = false;
  ship.contacts++;
  target.contacts++;

  const helpless = target.move === 0 || target.grapples > 0;
  if (mutual ? helpless !== (ship.move === 0) : helpless) {
    goAhead(battle, helpless ? ship : target, 0);
    return;
  }
  const attack = handlingRoll(battle, ship, ship.now.attempt);
  const defence = handlingRoll(battle, target, mutual ? target.now.attempt : 0);
  battle.trace?.triesContact(ship, target, attack, defence, mutual);
  if (attack > defence) goAhead(battle, ship, attack >= rules.double * defence ? rules.doublingBonus : 0);
  else if (!mutual) evade(battle, ship, attack, defence);
  else if (defence > attack) goAhead(battle, target, defence >= rules.double * attack ? rules.doublingBonus : 0);
}

/** Ramming and boarding, at range 0. Who will try is settled first, since both sides act at once. */
export function contact(battle: Engagement): void {
  const { ships, count } = battle;
  battle.astir = true;
  for (let at = 0; at < count; at++) if (ships[at].maimed) battle.refit(ships[at]);
  for (let at = 0; at < count; at++) {
    const ship = ships[at];
    const { target, holding } = ship;
    ship.contacts = ship.grapples;
    if (ship.sinking || target.sinking) continue;
    if (holding === null) ship.keen = ship.seeksContact && ship.grapples === 0 && ship.rangeTo(target) === 0;
    else if (ship.grip === Grip.Partial) ship.keen = true;
    else ship.across = wholeParty(ship, holding);
  }

  const most = battle.limits.contacts;
  for (let at = 0; at < count; at++) {
    const ship = battle.turns[at];
    if (!ship.keen) continue;
    ship.keen = false;
    if (ship.holding !== null) board(battle, ship, ship.holding, 0);
    else if (ship.grapples === 0 && ship.contacts < most && ship.target.contacts < most) attempt(battle, ship);
  }
}
