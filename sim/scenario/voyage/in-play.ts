import { allValues } from "../in-play.ts";
import type { Ruling } from "../rule-set.ts";
import type { ConditionsSetup, Draw, FleetSetup, Settled, Setup, ShipSetup } from "../setup.ts";
import type { Laden, VoyageSetup } from "../voyage-schema.ts";
import type { VoyageBook } from "./book-schema.ts";
import { laden, ladingOf } from "./lading.ts";
import { NOTHING } from "./names.ts";

/** What can come up on a cell's voyage. It errs toward including. */
export interface Afloat<Ship extends ShipSetup> {
  readonly voyage: VoyageSetup;
  /** With the voyage's lading aboard. */
  readonly convoy: FleetSetup<Ship>;
  readonly waters: string[];
  readonly seasons: string[];
  readonly charts: string[];
  /** The kinds of weather that are named, and whether it may be rolled. */
  readonly named: string[];
  readonly rolled: boolean;
  /** Whether a meeting in these waters can force a check, and the fleets that one can bring to a fight. */
  readonly checks: boolean;
  readonly foes: string[];
  setting<Value>(read: (ship: Ship & Laden) => Value | Draw<Value>): Value[];
}

function survey<Ship extends ShipSetup>(setup: Setup<VoyageBook, Ship>): Afloat<Ship> {
  const { book, conditions, fleets } = setup;
  const voyage = setup.voyage as VoyageSetup;
  const legs: Partial<NonNullable<VoyageSetup["legs"]>[number]>[] = voyage.legs ?? [{}];
  const convoy = laden(fleets.find(({ name }) => name === voyage.fleet) ?? fleets[0], ladingOf(voyage));
  const waters = allValues<string>(legs.map((leg) => leg.waters ?? conditions.waters));
  const charts = [...new Set(waters.map((name) => book.waters[name].chart))];
  const met = charts.flatMap((chart) => Object.values(book.charts[chart].rows)).filter((kind) => kind !== NOTHING);
  const plays = Object.entries(voyage.encounters).flatMap(([kind, how]) => (met.includes(kind) ? [how] : []));
  const weather = allValues<string>([conditions.weather]);
  return {
    voyage,
    convoy,
    waters,
    seasons: allValues<string>(legs.map((leg) => leg.season ?? conditions.season)),
    charts,
    named: weather.filter((name) => name !== "roll"),
    rolled: weather.includes("roll"),
    checks: plays.includes("check"),
    foes: allValues<string>(plays.flatMap((how) => (how === "check" ? [] : [how.fight]))),
    setting: (read) => allValues(convoy.ships.map(read)),
  };
}

const known = new WeakMap<object, unknown>();

/** The setup must have a voyage. */
export function afloat<Ship extends ShipSetup>(setup: Setup<VoyageBook, Ship>): Afloat<Ship> {
  if (!known.has(setup)) known.set(setup, survey(setup));
  return known.get(setup) as Afloat<Ship>;
}

/** Every weather, season and waters that a voyage's conditions and legs can come to. */
export function conditionsMet(setup: Setup<VoyageBook>): Settled<ConditionsSetup>[] {
  const { named, rolled, seasons, waters } = afloat(setup);
  return [...named, ...(rolled ? ["roll"] : [])].flatMap((weather) =>
    seasons.flatMap((season) => waters.map((name) => ({ weather, season, waters: name }))),
  );
}

const fought = new WeakMap<object, unknown>();

/** The cell as its fights see it, with only the fleets that take part. Null for a voyage that plays no fight. */
export function fightsOf<Cell extends Setup<VoyageBook>>(setup: Cell): Cell | null {
  if (!setup.voyage) return setup;
  const { convoy, foes } = afloat(setup);
  if (foes.length === 0) return null;
  if (!fought.has(setup))
    fought.set(setup, { ...setup, fleets: [convoy, ...setup.fleets.filter(({ name }) => foes.includes(name))] });
  return fought.get(setup) as Cell;
}

/** Makes a rule set's combat rulings touch a voyage only if it plays a fight. */
export function inFights<Cell extends Setup<VoyageBook>>(
  rulings: Record<string, Ruling<Cell>>,
): Record<string, Ruling<Cell>> {
  const guarded = Object.entries(rulings).map(([name, ruling]) => {
    const touches = (setup: Cell): boolean => {
      const fights = fightsOf(setup);
      return fights !== null && ruling.touches(fights);
    };
    return [name, { ...ruling, touches }];
  });
  return Object.fromEntries(guarded);
}

/** The paths that a cell can read: those of its fights, and those of its voyage. */
export function figuresOf<Cell extends Setup<VoyageBook>>(
  inFight: (setup: Cell) => string[][],
  underWay: (setup: Cell) => string[][],
): (setup: Cell) => string[][] {
  return (setup) => {
    const fights = fightsOf(setup);
    return [...(setup.voyage ? [...underWay(setup), ...voyageFigures(setup)] : []), ...(fights ? inFight(fights) : [])];
  };
}

function isGiven(value: unknown): boolean {
  return value !== undefined;
}

/** The rulings on voyages that every rule set has. */
export const voyageRulings: Record<string, Ruling<Setup<VoyageBook>>> = {
  defeat: {
    question: "What does a convoy do after losing a fight?",
    choices: { "sail-on": "the ships that got away sail on", "turn-back": "they give up the voyage" },
    touches: (setup) => !!setup.voyage && afloat(setup).foes.length > 0,
  },
  "out-of-stores": {
    question: "What happens when the stores run out?",
    choices: { "sail-on": "it is reported, and the convoy sails on", fails: "the voyage fails" },
    touches: (setup) =>
      !!setup.voyage &&
      afloat(setup)
        .setting((ship) => isGiven(ship.stores))
        .includes(true),
  },
};

/** The paths that a voyage reads in the sections that every rulebook has. */
function voyageFigures(setup: Setup<VoyageBook>): string[][] {
  const { voyage, waters, charts, setting, foes } = afloat(setup);
  const has = (key: keyof Laden): boolean => setting((ship) => isGiven(ship[key])).includes(true);
  return [
    ...waters.map((name) => ["waters", name]),
    ...charts.map((name) => ["charts", name]),
    ...(voyage.days === undefined ? [["voyage", "time-limit"]] : []),
    ...(voyage.legs?.some(({ port }) => port) ? [["voyage", "refit-days"]] : []),
    ...(has("stores") ? [["stowage"]] : []),
    ...(has("passengers") ? [["fares"]] : []),
    ...(foes.length > 0 && Object.values(voyage.encounters).some((how) => how !== "check" && how.range === undefined)
      ? [["defaults", "range"]]
      : []),
  ];
}
