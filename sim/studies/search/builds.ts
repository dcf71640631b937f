import { asMap, type Document, distinct, keysOf, mapOf } from "../../scenario/document.ts";
import { InputError } from "../../scenario/input-error.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { FleetSetup } from "../../scenario/setup.ts";
import { gather } from "../gather.ts";
import { countFor, type Design, designsFor, matchup, namesAmong, type Yard } from "../made-to-order.ts";
import { FIGHTING, ORDERS } from "../tactics.ts";
import type { SearchKeys } from "./keys.ts";

const LOADOUTS = [
  { marines: 1 },
  { archers: 0.25, marines: 0.75 },
  { archers: 0.5, marines: 0.5 },
  { archers: 0.75, marines: 0.25 },
  { archers: 1 },
  { archers: 0.125, marines: 0.375 },
  {},
];
/** Mixed fleets are made from this many types. The first of the two gets these shares of the budget. */
const TYPES_MIXED = 4;
const SPLITS = [1, 0.75, 0.5];

/** Ships of one design, under one tactic. */
interface Squadron {
  readonly design: Design;
  readonly tactic: string;
  readonly count: number;
}

/** A legal fleet within the budget. */
export interface Build {
  readonly squadrons: readonly Squadron[];
  readonly cost: number;
  /** As a scenario would give it. */
  readonly written: Document;
  readonly fleet: FleetSetup;
}

function buildOf(yard: Yard, squadrons: readonly Squadron[]): Build {
  const [{ tactic }] = squadrons;
  const ships = squadrons.map(({ design, count, tactic: own }): [string, Document] => {
    const fitted = Object.entries(design.ship).filter(([key, value]) => value !== 0 || !/^(archer|marine)s$/.test(key));
    return [design.type, { count, ...Object.fromEntries(fitted), ...(own !== tactic && { tactic: own }) }];
  });
  const written = { tactic, ships: mapOf(ships) };
  const [fleet] = matchup(yard, [
    ["build", written],
    ["opponent", written],
  ]).fleets;
  return {
    squadrons,
    written,
    fleet,
    cost: squadrons.reduce((sum, { design, count }) => sum + design.cost * count, 0),
  };
}

/** What can be made of the items. It is an InputError only if nothing can. */
function anyOf<Item, Made>(items: readonly Item[], make: (item: Item) => Made[]): Made[] {
  const faults: InputError[] = [];
  const made = items.flatMap((item) => {
    try {
      return make(item);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
      return [];
    }
  });
  if (made.length === 0) throw faults[0];
  return made;
}

/** Every fleet of one type: each loadout that the type has room for and the budget can buy, under each tactic. */
export function plainBuilds(yard: Yard, { budget, choose }: SearchKeys): Build[] {
  const { scenario } = yard;
  const place = [...yard.place, "choose"];
  const namesAt = (...keys: string[]): readonly string[] => keysOf(asMap(scenario.valueAt(keys)));
  const usual = [...new Set([...FIGHTING, ...namesAt("tactics")])];
  const tactics = namesAmong(
    scenario,
    choose.tactics ?? usual,
    [...new Set([...ORDERS, ...usual])],
    [...place, "tactics"],
  );
  const known = namesAt("rules", "ships");
  const types = choose.ships === "all" ? known : namesAmong(scenario, choose.ships, known, [...place, "ships"]);
  const legal = gather(choose.loadouts ?? LOADOUTS, (loadout) =>
    anyOf(types, (type) => designsFor({ scenario, place }, { ships: [type], loadout })),
  );
  const designs = distinct(legal.flat(), ({ type, ship }) => [type, ship]);

  function bought(design: Design): Omit<Squadron, "tactic">[] {
    const crowded = budget >= design.cost * LIMITS.shipsASide;
    return [{ design, count: crowded ? LIMITS.shipsASide : countFor(yard, design, budget) }];
  }

  const ofType = (type: string): Design[] => designs.filter((design) => design.type === type);
  const groups = choose.ships === "all" ? [designs] : types.map(ofType).filter(({ length }) => length > 0);
  return gather(groups, (group) => anyOf(group, bought))
    .flat()
    .flatMap((ships) => tactics.map((tactic) => buildOf(yard, [{ ...ships, tactic }])));
}

/** Fleets of two types, from the best build of each leading type. The second takes what the first leaves of the budget. */
export function mixedBuilds(yard: Yard, budget: number, ranked: readonly Build[]): Build[] {
  const leaders = ranked
    .map(({ squadrons }) => squadrons[0])
    .filter(({ design }, at, all) => all.findIndex((other) => other.design.type === design.type) === at)
    .slice(0, TYPES_MIXED);
  const mixes = leaders.flatMap((first) =>
    leaders
      .filter((second) => second !== first)
      .flatMap((second) =>
        SPLITS.map((split) => {
          const count = Math.floor(first.count * split);
          const rest = Math.floor((budget - count * first.design.cost) / second.design.cost);
          return [
            { ...first, count },
            { ...second, count: Math.min(rest, LIMITS.shipsASide - count) },
          ];
        }),
      ),
  );
  const whole = mixes.filter((mix) => mix.every(({ count }) => count > 0));
  return distinct(whole, (mix) => mix.map(({ design, count }) => `${count} ${design.type}`).sort()).map((mix) =>
    buildOf(yard, mix),
  );
}
