import type { z } from "zod";
import { checkDrawnShip, checkFleetName, checkFleetSize } from "./check-fleets.ts";
import { asMap, entriesOf, isMap, keysOf, withValues } from "./document.ts";
import type { Draft } from "./draft.ts";
import { faultsUnder } from "./layer.ts";
import { spelledOut } from "./merge.ts";
import type { Fault } from "./rule-set.ts";
import type { Place } from "./scenario.ts";
import { cellSchema, runKeys } from "./scenario-schema.ts";
import { read } from "./schema/form.ts";
import { withNames } from "./schema/names.ts";
import type { ConditionsSetup, EngagementSetup, FleetSetup, Setup, ShipSetup } from "./setup.ts";
import { folded, hint, lookUp, spelt } from "./spelling.ts";
import { ORDERS } from "./tactics-schema.ts";
import { checkVoyage } from "./voyage/check.ts";
import type { VoyageSetup } from "./voyage-schema.ts";

type WrittenFleet = Omit<FleetSetup, "name" | "ships"> & { ships: Record<string, ShipSetup> };

interface WrittenCell {
  fleets: Record<string, WrittenFleet>;
  conditions: Partial<ConditionsSetup>;
  engagement: Omit<EngagementSetup, "range"> & Partial<EngagementSetup>;
  voyage?: VoyageSetup;
  rulings: Setup["rulings"];
  tactics: Setup["tactics"];
}

function startsWith(keys: Place, prefix: Place): boolean {
  return prefix.every((key, at) => key === keys[at]);
}

/** Fills in the two short forms of a ship: a bare count, and a name that is its type. */
function withTypes(fleets: unknown, types: readonly string[], faults: Fault[]): unknown {
  function typed(written: unknown, name: string, fleet: string): unknown {
    const ship = spelledOut(written, "ships");
    if (!isMap(ship) || lookUp(ship, "type") !== undefined) return ship;
    const type = spelt(name, types);
    const message = `is not a ship type, and has no type of its own; give it a type, or ${hint(name, types)}`;
    if (!type) faults.push({ keys: ["fleets", fleet, "ships", name], message });
    return { ...ship, type };
  }
  return withValues(fleets, (fleet, fleetName) =>
    withValues(fleet, (ships, key) =>
      folded(key) === "ships" && isMap(ships) ? withValues(ships, (ship, name) => typed(ship, name, fleetName)) : ships,
    ),
  );
}

/** Checks each part that was read soundly, so that one slip does not hide the other faults. */
function checkFleets({ edition }: Draft, fleets: WrittenCell["fleets"], found: readonly Fault[]): Fault[] {
  const isSound = (...keys: string[]): boolean => !found.some((fault) => startsWith(fault.keys, keys));
  const canMuster = (ship: ShipSetup): boolean =>
    edition.faults.every(({ keys }) =>
      keys[0] === "ships"
        ? keys.length > 1 && typeof ship.type === "string" && keys[1] !== ship.type
        : keys[0] === "tables",
    );
  return entriesOf(asMap(fleets)).flatMap(([name, fleet]) => {
    const ships = asMap(asMap(fleet).ships) as WrittenFleet["ships"];
    const shipFaults = entriesOf(ships)
      .filter(([key, ship]) => isSound("fleets", name, "ships", key) && canMuster(ship))
      .flatMap(([key, ship]) => faultsUnder(["ships", key], checkDrawnShip(edition, ship)));
    const sizeFaults = isMap(fleet) && isSound("fleets", name, "ships") ? checkFleetSize(ships) : [];
    return faultsUnder(["fleets", name], [...checkFleetName(name), ...sizeFaults, ...shipFaults]);
  });
}

function checkWhole({ cell }: Draft): Fault[] {
  const faults = keysOf(asMap(cell.tactics))
    .filter((name) => spelt(name, ORDERS))
    .map((name) => ({ keys: ["tactics", name], message: "is already an order; give your tactic another name" }));
  if (cell.voyage && cell.engagement)
    faults.push({ keys: ["engagement"], message: "a scenario has an engagement or a voyage, not both; drop one" });
  return faults;
}

function assemble({ rulebook, edition }: Draft, cell: WrittenCell, seed: number): Setup {
  const { book, ruleSet } = edition;
  const { weather, season = "summer", waters, range } = book.defaults;
  const fleets = entriesOf(cell.fleets).map(([name, fleet]) => ({
    ...fleet,
    name,
    ships: entriesOf(fleet.ships).map(([name, ship]) => ({ name, ...ship })),
  }));
  return {
    ruleSet: ruleSet.name,
    book,
    rulings: { ...rulebook.rulings, ...cell.rulings },
    tactics: cell.tactics,
    seed,
    fleets,
    conditions: { weather: cell.voyage ? "roll" : weather, season, waters, ...cell.conditions },
    ...(cell.voyage
      ? { voyage: { ...cell.voyage, fleet: cell.voyage.fleet ?? fleets[0]?.name } }
      : { engagement: { range, ...cell.engagement } }),
  };
}

/** A draft, checked. The setup has all the fleets, however many. */
export function readCell(draft: Draft): { setup?: Setup; faults: Fault[] } {
  const { seed: writtenSeed, ...written } = draft.cell;
  const faults = [...draft.faults];
  const fleets = withTypes(written.fleets, draft.names.get("ships") ?? [], faults);
  const schema = cellSchema(draft.rulebook.ruleSet) as unknown as z.ZodType<WrittenCell>;
  const cell = withNames(draft.names, () => read(schema, { ...written, fleets }));
  const seed = read(runKeys.seed, writtenSeed);
  // A param that is missing is not also a value of the wrong type.
  const unexplained = [
    ...cell.faults,
    ...faultsUnder(["seed"], seed.faults),
    ...faultsUnder(["rules"], draft.edition.faults),
  ].filter(({ keys }) => !draft.faults.some((known) => startsWith(keys, known.keys)));
  faults.push(...unexplained, ...checkWhole(draft));
  faults.push(...checkFleets(draft, cell.value.fleets, faults));
  if (faults.length > 0) return { faults };
  const setup = assemble(draft, cell.value, seed.value);
  if (setup.voyage) faults.push(...checkVoyage(draft.edition, setup));
  return faults.length > 0 ? { faults } : { setup, faults };
}
