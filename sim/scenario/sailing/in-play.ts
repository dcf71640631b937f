import { allValues, ordersInPlay } from "../in-play.ts";
import type { Draw } from "../setup.ts";
import { bandOf, bandsOf } from "./muster.ts";
import type { SailingSetup, SettledShip, Ship } from "./ship-schema.ts";

/** What can come up in a cell's fights. It errs toward including. */
export interface InPlay {
  readonly types: string[];
  readonly winds: string[];
  /** The crews' bands, and those that they would drop to. */
  readonly bands: string[];
  readonly bows: string[];
  readonly engines: string[];
  /** The kinds of damage that can be dealt. */
  readonly blows: string[];
  readonly incendiary: boolean;
  readonly axes: boolean;
  readonly rams: boolean;
  readonly contact: boolean;
  readonly storm: boolean;
  readonly fires: boolean;
  readonly presses: boolean;
  readonly mends: boolean;
  readonly crewChecks: boolean;
  setting<Value>(read: (ship: Ship) => Value | Draw<Value>): Value[];
}

export function inPlay(setup: SailingSetup): InPlay {
  const { book } = setup;
  const ships = setup.fleets.flatMap((fleet) => fleet.ships);
  const setting: InPlay["setting"] = (read) => allValues(ships.map(read));
  const anyHas = (key: keyof Ship): boolean => setting<unknown>((ship) => ship[key]).some(Boolean);
  const firstWinds = book["wind-after"][book.watches["first-wind"]];
  const rolled = setup.voyage ? Object.keys(book.weather) : Object.values(firstWinds.rows);
  const winds = allValues<string>([setup.conditions.weather]).flatMap((wind) => (wind === "roll" ? rolled : wind));
  const crews = setting<SettledShip["crew"]>((ship) => ship.crew).map((crew) => bandOf(book, crew));

  const archers = ships.filter((ship) => ship.archers !== 0);
  const bows = allValues<string>(archers.map((ship) => ship.bow ?? book.defaults.bow));
  const batteries = ships.flatMap((ship) => Object.entries(ship.engines));
  const engines = [...new Set(batteries.map(([name]) => name))];
  const loads = [...archers.map((ship) => ship.arrows), ...batteries.map(([, { aim }]) => aim)];
  const incendiary = allValues<unknown>(loads).includes("fire");
  const orders = ordersInPlay(setup);
  const rams = orders.includes("ram");
  const contact = rams || orders.includes("board");
  const axes = contact && anyHas("axemen");
  const blows = [
    ...bows.map((name) => book.bows[name]),
    ...engines.map((name) => book.engines[name]),
    ...[incendiary && book.incendiary, axes && book.axe, rams && book.ram].filter((weapon) => weapon !== false),
  ].map(({ blow }) => blow);

  const storm = winds.some((wind) => book.weather[wind].storm);
  const presses = anyHas("emergency-move");
  return {
    types: setting<string>((ship) => ship.type),
    winds: [...new Set(winds)],
    bands: bandsOf(book).filter((band, at, bands) => crews.includes(band) || crews.includes(bands[at + 1])),
    bows,
    engines,
    blows: [...new Set(blows)],
    incendiary,
    axes,
    rams,
    contact,
    storm,
    fires: blows.some((blow) => book.blows[blow].ignites > 0),
    presses,
    mends: anyHas("repair-spells"),
    crewChecks: storm || rams || presses || (contact && setup.rulings["grapple-check"] === "always"),
    setting,
  };
}
