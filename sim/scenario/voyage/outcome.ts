import { Fate } from "../../rules/combatant.ts";
import { CAUSES, Cause } from "../../rules/ledger.ts";
import { type Log, Loss } from "../../rules/voyage/log.ts";
import type { Voyager } from "../../rules/voyage/route.ts";
import type { Voyage } from "../../rules/voyage/voyage.ts";
import { amount, rate, shareOf } from "../measures.ts";
import type { Measure } from "../plan.ts";
import type { Setup } from "../setup.ts";
import type { VoyageBook } from "./book-schema.ts";
import { afloat } from "./in-play.ts";
import { LOSSES } from "./names.ts";

/** A power of two, so that a histogram's bins start on whole days. */
const PARTS_OF_A_DAY = 1024;

export enum Slot {
  Arrived,
  Sunk,
  Captured,
  Abandoned,
  AllArrived,
  AnyArrived,
  Ships,
  Days,
  Miles,
  Astray,
  OutOfStores,
  Deaths,
  Fights,
  FightsWon,
  Profit,
  CostLost,
  /** With fights, one slot follows for each kind of encounter. */
  FightsWith,
}

export interface Prices {
  /** Gp a ton. */
  readonly cost: number;
  readonly sells: number;
}

function slotOf(log: Log, counts: Float64Array, at: number): number {
  return (counts.byteOffset - log.counts.byteOffset) / counts.BYTES_PER_ELEMENT + at;
}

function given<Item>(holds: boolean, ...items: Item[]): Item[] {
  return holds ? items : [];
}

/** Whether the convoy carries cargo or passengers. */
export function trades(setup: Setup<VoyageBook>): boolean {
  const { voyage, setting } = afloat(setup);
  return voyage.cargo !== undefined || setting((ship) => ship.passengers !== undefined).includes(true);
}

export function voyageMeasures(setup: Setup<VoyageBook>, size: number | null, log: Log, turnsADay: number): Measure[] {
  const { book } = setup;
  const { voyage, convoy, setting, foes } = afloat(setup);
  const fleet = convoy.name;
  const ships = { fleet, ...shareOf(size, Slot.Ships) };
  const kinds = Object.keys(book.encounters);
  const isPlayed = (kind: string): boolean => Object.hasOwn(voyage.encounters, kind);
  const causes = [
    ...LOSSES.map(([part, words], at) => ({ part, label: `ships ${words}`, at })),
    ...kinds.flatMap((part, at) =>
      given(isPlayed(part), { part, label: `ships lost to ${part} encounters`, at: Loss.Encounter + at }),
    ),
  ];
  const amongArrivals = { fleet, per: Slot.AnyArrived, spread: true };
  return [
    rate({ ...ships, family: "arrived", label: "ships that arrive", slot: Slot.Arrived }),
    rate({ ...ships, family: "sunk", label: "ships sunk", slot: Slot.Sunk }),
    rate({ ...ships, family: "captured", label: "ships captured", slot: Slot.Captured }),
    rate({ ...ships, family: "abandoned", label: "ships abandoned", slot: Slot.Abandoned }),
    rate({ fleet, family: "all-arrived", label: "voyages on which all arrive", slot: Slot.AllArrived }),
    amount({ ...amongArrivals, family: "days", label: "days", unit: "days", slot: Slot.Days, scale: PARTS_OF_A_DAY }),
    ...given(
      voyage.days !== undefined,
      amount({ ...amongArrivals, family: "miles", label: "miles made good", unit: "miles", slot: Slot.Miles }),
    ),
    rate({ fleet, family: "astray", label: "voyages that get lost or go off course", slot: Slot.Astray }),
    ...given(
      setting((ship) => ship.stores !== undefined).includes(true),
      rate({ fleet, family: "out-of-stores", label: "voyages that run out of stores", slot: Slot.OutOfStores }),
    ),
    amount({ fleet, family: "deaths", label: "deaths", unit: "people", slot: Slot.Deaths, spread: true }),
    ...given(
      foes.length > 0,
      amount({ fleet, family: "fights", label: "fights", unit: "fights", slot: Slot.Fights }),
      ...kinds.flatMap((part, at) =>
        given(
          isPlayed(part) && voyage.encounters[part] !== "check",
          amount({
            fleet,
            family: "fights",
            part,
            label: `fights with ${part}`,
            unit: "fights",
            slot: Slot.FightsWith + at,
          }),
        ),
      ),
      amount({ fleet, family: "fights-won", label: "fights won", unit: "fights", slot: Slot.FightsWon }),
    ),
    ...given(
      trades(setup),
      amount({ fleet, family: "profit", label: "profit", unit: "gp", slot: Slot.Profit, spread: true }),
      amount({ fleet, family: "cost-lost", label: "cost of ships lost", unit: "gp", slot: Slot.CostLost }),
    ),
    ...causes.map(({ part, label, at }) =>
      rate({ ...ships, family: "lost-to", part, label, slot: slotOf(log, log.losses, at) }),
    ),
    ...kinds.map((part, at) =>
      amount({
        family: "met",
        part,
        label: `meetings with ${part}`,
        unit: "meetings",
        slot: slotOf(log, log.met, at),
        hostile: book.encounters[part].hostile,
        played: isPlayed(part),
      }),
    ),
    ...Object.keys(book.weather).map((part, at) =>
      amount({
        family: "weather",
        part,
        label: `days of ${part}`,
        unit: "days",
        slot: slotOf(log, log.weather, at),
        scale: turnsADay,
      }),
    ),
  ];
}

export function recordVoyage<Ship extends Voyager>(voyage: Voyage<Ship>, outcome: Float64Array): void {
  const { roster, size, ledger } = voyage.convoy;
  const arrived = voyage.arrived ? voyage.afloat : 0;
  let sunk = 0;
  let captured = 0;
  for (let at = 0; at < size; at++) {
    if (roster[at].fate === Fate.Sunk) sunk++;
    else if (roster[at].fate === Fate.Struck) captured++;
  }
  let deaths = ledger.deaths[Cause.Sea];
  for (let cause = 0; voyage.fought > 0 && cause < CAUSES; cause++)
    if (cause !== Cause.Sea) deaths += ledger.deaths[cause];
  outcome[Slot.Arrived] = arrived;
  outcome[Slot.Sunk] = sunk;
  outcome[Slot.Captured] = captured;
  outcome[Slot.Abandoned] = size - voyage.afloat - sunk - captured;
  outcome[Slot.AllArrived] = arrived === size ? 1 : 0;
  outcome[Slot.AnyArrived] = voyage.arrived ? 1 : 0;
  outcome[Slot.Ships] = size;
  outcome[Slot.Days] = voyage.arrived ? Math.floor(voyage.days * PARTS_OF_A_DAY + 0.5) : 0;
  outcome[Slot.Miles] = voyage.arrived ? Math.floor(voyage.madeGood + 0.5) : 0;
  outcome[Slot.Astray] = voyage.astray;
  outcome[Slot.OutOfStores] = voyage.outOfStores ? 1 : 0;
  outcome[Slot.Deaths] = deaths;
}

export function recordFights<Ship extends Voyager>({ fought, won, fights }: Voyage<Ship>, outcome: Float64Array): void {
  outcome[Slot.Fights] = fought;
  outcome[Slot.FightsWon] = won;
  for (let kind = 0; kind < fights.length; kind++) outcome[Slot.FightsWith + kind] = fights[kind];
}

/** Every ship's cargo is paid for. Only a ship that arrives sells it, and earns its fares, which go by the distance. */
export function recordTrade<Ship extends Voyager>(
  voyage: Voyage<Ship>,
  prices: Prices,
  fares: VoyageBook["fares"],
  outcome: Float64Array,
): void {
  const { roster, size } = voyage.convoy;
  const distance = voyage.madeGood / fares.miles;
  const hold = Math.min(fares.most, Math.max(fares.least, fares.hold * distance));
  const cabin = Math.min(fares.most, Math.max(fares.least, fares.cabin * distance));
  let profit = 0;
  let costLost = 0;
  for (let at = 0; at < size; at++) {
    const { lost, plan } = roster[at];
    const { cargo, holdPassengers, cabinPassengers } = plan.lading;
    profit -= cargo * prices.cost;
    if (lost) costLost += plan.cost;
    else if (voyage.arrived) profit += cargo * prices.sells + holdPassengers * hold + cabinPassengers * cabin;
  }
  outcome[Slot.Profit] = Math.floor(profit + 0.5);
  outcome[Slot.CostLost] = costLost;
}
