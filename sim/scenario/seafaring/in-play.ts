import { allValues, ordersInPlay } from "../in-play.ts";
import type { Draw } from "../setup.ts";
import type { ShipType } from "./book-schema.ts";
import type { Step } from "./effects-schema.ts";
import type { SeafaringSetup, Ship } from "./ship-schema.ts";
import { allSteps, stepsOfTable, tablesReached, tablesRolled } from "./table-links.ts";

/** What can come up in a cell's fights. It errs toward including. */
export interface InPlay {
  readonly types: string[];
  readonly engines: string[];
  readonly bows: string[];
  readonly tables: string[];
  /** Every step of those tables and of the engines' own hits. */
  readonly steps: Step[];
  readonly oars: boolean;
  readonly volleys: boolean;
  readonly contact: boolean;
  figure<Key extends keyof ShipType>(key: Key): ShipType[Key][];
  setting<Value>(read: (ship: Ship) => Value | Draw<Value>): Value[];
}

const known = new WeakMap<SeafaringSetup, InPlay>();

function survey(setup: SeafaringSetup): InPlay {
  const { book } = setup;
  const ships = setup.fleets.flatMap((fleet) => fleet.ships);
  const types = allValues<string>(ships.map((ship) => ship.type));
  const figure = <Key extends keyof ShipType>(key: Key): ShipType[Key][] =>
    allValues(
      ships.flatMap<unknown>(
        (ship) => ship.stats[key] ?? allValues<string>([ship.type]).map((type) => book.ships[type][key]),
      ),
    ) as ShipType[Key][];
  const batteries = ships.flatMap((ship) => Object.entries(ship.engines));
  const aimed = batteries.flatMap(([name, { aim = book.engines[name].aims[0] }]) =>
    allValues<string>([aim]).map((at) => ({ name, at })),
  );
  const archers = ships.filter((ship) => ship.archers !== 0);
  const aims = [...aimed.map(({ at }) => at), ...allValues<string>(archers.map((ship) => ship.arrows))];
  const orders = ordersInPlay(setup);
  const contact = orders.includes("ram") || orders.includes("board");

  const opening = allSteps([
    ...aimed.flatMap(({ name, at }) => (at === "ship" ? (book.engines[name].hit ?? [{ roll: "artillery" }]) : [])),
    ...aims.flatMap((aim) => (aim === "ship" ? [] : [{ roll: aim === "fire" ? "ignition" : "cover" }])),
    ...(orders.includes("ram") && figure("ramming-factor").some((factor) => factor > 0) ? [{ roll: "ram" }] : []),
    ...(contact ? [{ roll: "boarding" }] : []),
    ...(ships.some((ship) => ship["emergency-move"] !== false) ? [{ roll: "strain" }] : []),
    ...(setup.rulings.morale === "dice" ? [{ roll: "morale" }] : []),
  ]);
  const classes = figure("defence-class");
  const first = tablesRolled(book, opening, classes);
  const reached = tablesReached(book, first, classes);
  const tables = Object.keys(book.tables).filter((name) => first.includes(name) || reached.has(name));
  return {
    types,
    engines: [...new Set(batteries.map(([name]) => name))],
    bows: allValues<string>(archers.map((ship) => ship.bow ?? book.defaults.bow)),
    tables,
    steps: [...opening, ...tables.flatMap((name) => stepsOfTable(book, name))],
    oars: figure("row").some((row) => row > 0),
    volleys: aims.some((aim) => aim !== "ship"),
    contact,
    figure,
    setting: (read) => allValues(ships.map(read)),
  };
}

export function inPlay(setup: SeafaringSetup): InPlay {
  const found = known.get(setup) ?? survey(setup);
  known.set(setup, found);
  return found;
}
