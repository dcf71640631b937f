import { grouped } from "../../words/numbers.ts";
import { checkDrawnShip } from "../check-fleets.ts";
import { possibleValues } from "../draws.ts";
import { LIMITS } from "../limits.ts";
import type { Fault } from "../rule-set.ts";
import type { Edition } from "../rulebook/edition.ts";
import type { Draw, Setup } from "../setup.ts";
import type { VoyageSetup } from "../voyage-schema.ts";
import { laden, ladingOf } from "./lading.ts";

/** Where a voyage gives each of a ship's keys. */
const LADING_KEYS: Record<string, string[]> = {
  cargo: ["cargo", "tons"],
  passengers: ["passengers"],
  stores: ["stores"],
};

function longest(stages: readonly (number | Draw<number>)[]): number {
  return stages.reduce<number>((sum, stage) => sum + Math.max(...possibleValues(stage)), 0);
}

function checkLength({ legs = [] }: VoyageSetup): Fault[] {
  const lengths = [
    [longest(legs.map(({ miles }) => miles)), LIMITS.miles, "miles"],
    [longest(legs.map(({ port }) => port?.days ?? 0)), LIMITS.days, "days in port"],
  ] as const;
  return lengths
    .filter(([total, most]) => total > most)
    .map(([total, most, unit]) => ({
      keys: ["voyage", "legs"],
      message: `can add up to ${grouped(total)} ${unit}; the most in one voyage is ${grouped(most)}`,
    }));
}

/** The faults of a voyage whose fleets are sound when they carry nothing for it. */
export function checkVoyage(edition: Edition, setup: Setup): Fault[] {
  const voyage = setup.voyage as VoyageSetup;
  const fleet = setup.fleets.find(({ name }) => name === voyage.fleet);
  const lading = ladingOf(voyage);
  if (!fleet || Object.values(lading).every((value) => value === undefined)) return checkLength(voyage);
  const overloads = laden(fleet, lading).ships.flatMap((ship, at) =>
    checkDrawnShip(edition, ship).map(({ keys, message }): Fault => {
      const [key] = keys;
      if (!(key in LADING_KEYS) || key in fleet.ships[at])
        return { keys: ["fleets", fleet.name, "ships", ship.name, ...keys], message };
      const own = fleet.ships.length > 1 ? `, or give ${ship.name} its own ${key}` : "";
      return { keys: ["voyage", ...LADING_KEYS[key]], message: message + own };
    }),
  );
  return [...checkLength(voyage), ...overloads];
}
