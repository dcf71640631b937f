import type { Pricing } from "../../results/format.ts";
import { asMap, type Document, keysOf } from "../../scenario/document.ts";
import { ruleSetNamed } from "../../scenario/rule-sets.ts";
import type { Settled, Setup, ShipSetup } from "../../scenario/setup.ts";
import { lookUp, spelt } from "../../scenario/spelling.ts";
import { BUDGET_SETTINGS, type Design, matchup, type Yard } from "../made-to-order.ts";
import { Bout } from "./bout.ts";
import { fairCosts, type Ware } from "./fit.ts";
import type { Market } from "./market.ts";

/** One more among a hundred would be lost in the noise, so this share of the deck space is added at once. */
const TROOPS_ADDED = 0.2;

/** Something more to put aboard. */
interface Addition {
  readonly name: string;
  readonly added: number;
  /** The deck space that it takes. */
  readonly troops: number;
  readonly keys: Document;
}

export interface Extra extends Pick<Addition, "name" | "added"> {
  /** Ships with it against ships without. */
  readonly setup: Setup;
  /** What a ship costs with it, by the rulebook. */
  readonly cost: number;
}

function additionsTo({ type, ship }: Design, rules: (...keys: string[]) => unknown): Addition[] {
  const added = Math.max(1, Math.round(Number(rules("ships", type, "deck-space")) * TROOPS_ADDED));
  const troops = ["archer", "marine"].map((name) => ({
    name,
    added,
    troops: added,
    keys: { [`${name}s`]: Number(ship[`${name}s`]) + added },
  }));
  const crews = keysOf(asMap(rules("crews")));
  const crew = spelt(String(lookUp(ship, "crew") ?? rules("defaults", "crew")), crews);
  const better = crew && crews[crews.indexOf(crew) + 1];
  const grade = better
    ? [{ name: `crew grade (${crew} to ${better})`, added: 1, troops: 0, keys: { crew: better } }]
    : [];
  const engines = keysOf(asMap(rules("engines")))
    .filter((name) => lookUp(ship, "engines", name) === undefined)
    .map((name) => ({
      name,
      added: 1,
      troops: Number(rules("engines", name, "crew")),
      keys: { engines: { ...asMap(ship.engines), [name]: 1 } },
    }));
  return [...troops, ...grade, ...engines];
}

/** The design with each thing that could be added to it, and with room made for that. */
export function extrasFor(yard: Yard, design: Design, tactic?: string): Extra[] {
  const { type, ship } = design;
  const rules = (...keys: string[]): unknown => yard.scenario.valueAt(["rules", ...keys]);
  const fleet = (fitted: Document): Document => ({ ...(tactic && { tactic }), ships: { [type]: fitted } });
  const figures = { ...asMap(rules("ships", type)), ...asMap(ship.stats) };
  return additionsTo(design, rules).map(({ name, added, troops, keys }) => {
    const room = ["deck-space", "most-aboard"]
      .filter((key) => key in figures)
      .map((key) => [key, Number(figures[key]) + troops]);
    const stats = { ...asMap(ship.stats), ...Object.fromEntries(room) };
    const sides = [
      ["with", fleet({ ...ship, ...keys, stats })],
      ["without", fleet(ship)],
    ] as const;
    const setup = matchup(yard, sides, BUDGET_SETTINGS);
    const cost = ruleSetNamed(setup.ruleSet).cost(setup.book, setup.fleets[0].ships[0] as Settled<ShipSetup>);
    return { name, added, setup, cost };
  });
}

/** How much more a ship with the extra may cost, for equal budgets to fight evenly against ships without it. */
export async function worthOf(market: Market, plain: Ware, extra: Extra): Promise<Pricing["extras"][number]> {
  const { name, added, setup, cost } = extra;
  const [fair] = await fairCosts([plain, plain], [new Bout(market, [0, 1], setup)], 1, market.budgets);
  const each = (total: number): number => (total - plain.cost) / added;
  const worth = { mean: each(fair.mean), low: each(fair.low), high: each(fair.high), limit: fair.limit };
  return { name, added, cost: each(cost), worth };
}
