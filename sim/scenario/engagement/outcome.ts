import { memo } from "../../dice/memo.ts";
import type { Battle } from "../../rules/battle.ts";
import { type Combatant, Fate } from "../../rules/combatant.ts";
import { CAUSES } from "../../rules/ledger.ts";
import type { Side } from "../../rules/side.ts";
import { Ending } from "../../rules/verdict.ts";
import { amount, CAUSE_NAMES, CAUSE_WORDS, rate, shareOf } from "../measures.ts";
import type { Measure } from "../plan.ts";

/** In the order of `Ending`. */
const WINS = [
  ["sinking", "wins by sinking the enemy"],
  ["boarding", "wins in a boarding fight"],
  ["surrender", "wins by a surrender with no boarding"],
  ["rout", "wins by driving the enemy off"],
  ["escape", "wins by getting away"],
] as const;
const DRAWS = [
  ["both-out", "draws with both sides lost"],
  ["parted", "draws with the fleets parting"],
  ["time", "draws at the time limit"],
] as const;

enum Slot {
  Rounds,
  Minutes,
  Draw,
  DrawBy,
  Fleets = DrawBy + 3,
}

enum FleetSlot {
  Win,
  Score,
  Ships,
  Sunk,
  Captured,
  Escaped,
  Deaths,
  HullLost,
  CripplingLost,
  Cost,
  CostLost,
  WinBy,
  DamageBy = WinBy + 5,
}

const DEATHS_BY = FleetSlot.DamageBy + CAUSES;
const FLEET_SLOTS = DEATHS_BY + CAUSES;

export const SLOTS = Slot.Fleets + 2 * FLEET_SLOTS;

function fleetMeasures(fleet: string, size: number | null, base: number): Measure[] {
  const ships = { fleet, ...shareOf(size, base + FleetSlot.Ships) };
  return [
    rate({ fleet, family: "win", label: "wins", slot: base + FleetSlot.Win }),
    rate({ fleet, family: "score", label: "score", slot: base + FleetSlot.Score, scale: 2 }),
    rate({ ...ships, family: "sunk", label: "ships sunk", slot: base + FleetSlot.Sunk }),
    rate({ ...ships, family: "captured", label: "ships captured", slot: base + FleetSlot.Captured }),
    rate({ ...ships, family: "escaped", label: "ships that got away", slot: base + FleetSlot.Escaped }),
    amount({ fleet, family: "deaths", label: "deaths", unit: "people", slot: base + FleetSlot.Deaths, spread: true }),
    amount({
      fleet,
      family: "hull-lost",
      label: "hull points lost",
      unit: "points",
      slot: base + FleetSlot.HullLost,
      spread: true,
    }),
    amount({
      fleet,
      family: "crippling-lost",
      label: "crippling points lost",
      unit: "points",
      slot: base + FleetSlot.CripplingLost,
    }),
    amount({ fleet, family: "cost", label: "cost", unit: "gp", slot: base + FleetSlot.Cost }),
    amount({ fleet, family: "cost-lost", label: "cost of ships lost", unit: "gp", slot: base + FleetSlot.CostLost }),
    ...WINS.map(([part, label], at) =>
      rate({ fleet, family: "win-by", part, label, slot: base + FleetSlot.WinBy + at }),
    ),
    ...CAUSE_NAMES.map((part, at) =>
      amount({
        fleet,
        family: "damage",
        part,
        label: `hull points lost to ${CAUSE_WORDS[at]}`,
        unit: "points",
        slot: base + FleetSlot.DamageBy + at,
      }),
    ),
    ...CAUSE_NAMES.map((part, at) =>
      amount({
        fleet,
        family: "deaths",
        part,
        label: `deaths from ${CAUSE_WORDS[at]}`,
        unit: "people",
        slot: base + DEATHS_BY + at,
      }),
    ),
  ];
}

type Sized = readonly { name: string; size: number | null }[];

// The cells of a study mostly have the same fleets.
const measuresKnown = memo(64, (fleets: string) => measuresFor(JSON.parse(fleets)));

export function engagementMeasures(fleets: Sized): Measure[] {
  return measuresKnown(JSON.stringify(fleets));
}

function measuresFor(fleets: Sized): Measure[] {
  return [
    ...fleets.flatMap(({ name, size }, at) => fleetMeasures(name, size, Slot.Fleets + at * FLEET_SLOTS)),
    rate({ family: "draw", label: "draws", slot: Slot.Draw }),
    ...DRAWS.map(([part, label], at) => rate({ family: "draw", part, label, slot: Slot.DrawBy + at })),
    amount({ family: "rounds", label: "rounds", unit: "rounds", slot: Slot.Rounds, spread: true }),
    amount({ family: "minutes", label: "minutes", unit: "minutes", slot: Slot.Minutes, spread: true }),
  ];
}

function recordSide<Ship extends Combatant>(
  battle: Battle<Ship>,
  side: Side<Ship>,
  outcome: Float64Array,
  base: number,
): void {
  const won = battle.winner === side ? 1 : 0;
  outcome[base + FleetSlot.Win] = won;
  outcome[base + FleetSlot.Score] = battle.winner === null ? 1 : 2 * won;
  for (let how = 0; how < WINS.length; how++) outcome[base + FleetSlot.WinBy + how] = 0;
  if (battle.winner !== null) outcome[base + FleetSlot.WinBy + battle.ending] = won;

  let sunk = 0;
  let captured = 0;
  let escaped = 0;
  let crippling = 0;
  let cost = 0;
  let costLost = 0;
  for (let at = 0; at < side.size; at++) {
    const ship = side.roster[at];
    if (ship.fate === Fate.Sunk) sunk++;
    else if (ship.fate === Fate.Struck) captured++;
    else if (ship.fate === Fate.Escaped) escaped++;
    crippling += ship.plan.crippling - ship.crippling;
    cost += ship.plan.cost;
    if (ship.lost) costLost += ship.plan.cost;
  }
  outcome[base + FleetSlot.Ships] = side.size;
  outcome[base + FleetSlot.Sunk] = sunk;
  outcome[base + FleetSlot.Captured] = captured;
  outcome[base + FleetSlot.Escaped] = escaped;
  outcome[base + FleetSlot.CripplingLost] = crippling;
  outcome[base + FleetSlot.Cost] = cost;
  outcome[base + FleetSlot.CostLost] = costLost;

  const { hull, deaths } = side.ledger;
  let hullLost = 0;
  let dead = 0;
  for (let cause = 0; cause < CAUSES; cause++) {
    hullLost += hull[cause];
    dead += deaths[cause];
    outcome[base + FleetSlot.DamageBy + cause] = hull[cause];
    outcome[base + DEATHS_BY + cause] = deaths[cause];
  }
  outcome[base + FleetSlot.HullLost] = hullLost;
  outcome[base + FleetSlot.Deaths] = dead;
}

export function recordEngagement<Ship extends Combatant>(battle: Battle<Ship>, outcome: Float64Array): void {
  outcome[Slot.Rounds] = battle.round;
  outcome[Slot.Minutes] = battle.clock;
  outcome[Slot.Draw] = battle.winner === null ? 1 : 0;
  for (let how = 0; how < DRAWS.length; how++)
    outcome[Slot.DrawBy + how] = battle.ending === Ending.BothOut + how ? 1 : 0;
  recordSide(battle, battle.sides[0], outcome, Slot.Fleets);
  recordSide(battle, battle.sides[1], outcome, Slot.Fleets + FLEET_SLOTS);
}
