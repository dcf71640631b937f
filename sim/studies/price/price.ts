import type { Results } from "../../results/format.ts";
import { type Document, mapOf, shown } from "../../scenario/document.ts";
import type { Settings } from "../../scenario/scenario.ts";
import type { Setup } from "../../scenario/setup.ts";
import { hint, lookUp, spelt } from "../../scenario/spelling.ts";
import { grouped } from "../../words/numbers.ts";
import { checkScoresFights } from "../clashes.ts";
import { gather } from "../gather.ts";
import { BUDGET_SETTINGS, countFor, type Design, designsFor, matchup, type Yard } from "../made-to-order.ts";
import type { Findings, Layout, Session, StudyScenario } from "../study.ts";
import { Bout } from "./bout.ts";
import { CONFIRMED_BUDGETS, imbalances, pitchedScore, type RoundRobin, roundRobin } from "./confirm.ts";
import { extrasFor, worthOf } from "./extras.ts";
import { fairCosts } from "./fit.ts";
import type { PriceKeys } from "./keys.ts";
import type { Market } from "./market.ts";

const MOST_TYPES = 24;

/** Finds the prices at which equal budgets of each type fight evenly, and plays them beside the list prices. */
export function layOut(scenario: StudyScenario): Layout {
  checkScoresFights(scenario, "price");
  const keys = scenario.studies.price as PriceKeys;
  const { budget: budgets, tactic } = keys;
  const yard: Yard = { scenario, place: ["price"] };
  const designs = checkedDesigns(yard, keys);
  const anchor = anchorOf(scenario, designs, keys.anchor);
  const listed = designs.map(({ type }) => Number(scenario.valueAt(["rules", "ships", type, "price"])));
  const wares = designs.map(({ cost }, at) => ({ cost, outfit: cost - listed[at] }));
  const pairs = designs.flatMap((_, first) =>
    designs.slice(first + 1).map((_, on) => [first, first + 1 + on] as const),
  );
  const extras = keys.extras ? extrasFor(yard, designs[anchor], tactic) : [];

  function setupsUnder(settings: Settings): Setup[] {
    const fleets = designs.map(({ type, ship }): [string, Document] => [
      type,
      { ...(tactic && { tactic }), ships: { [type]: ship } },
    ]);
    const both = { ...BUDGET_SETTINGS, ...settings };
    return pairs.map(([first, second]) => matchup(yard, [fleets[first], fleets[second]], both));
  }

  const setups = setupsUnder({});

  async function conduct({ runner }: Session): Promise<Findings> {
    const market: Market = { runner, budgets, chooses: tactic === undefined, trials: scenario.trials };
    const bouts = pairs.map((pair, at) => new Bout(market, pair, setups[at]));
    const [costs, worths] = await Promise.all([
      fairCosts(wares, bouts, anchor, budgets),
      Promise.all(extras.map((extra) => worthOf(market, wares[anchor], extra))),
    ]);
    const prices = costs.map(({ mean, low, high, limit }, at) => {
      const bare = (cost: number): number => Math.round(cost - wares[at].outfit);
      return { mean: bare(mean), low: bare(low), high: bare(high), list: listed[at], limit };
    });

    function costsOf(pair: readonly number[], paid: readonly number[]): number[] {
      return pair.map((at) => wares[at].outfit + paid[at]);
    }

    function confirm(variant: string, priced: readonly Setup[], paid: readonly number[]): Promise<RoundRobin> {
      return roundRobin(
        market,
        variant,
        pairs.map((pair, at) => ({ setup: priced[at], costs: costsOf(pair, paid) })),
      );
    }

    const fair = prices.map(({ mean }) => mean);
    const ships = mapOf(designs.map(({ type }, at) => [type, { price: fair[at] }]));
    const [before, after, ...pitched] = await Promise.all([
      confirm("list prices", setups, listed),
      confirm("fair prices", setupsUnder({ rules: { ships } }), fair),
      ...(market.chooses ? bouts : []).map(async (bout) => ({
        fleets: bout.pair.map((at) => designs[at].type),
        score: await pitchedScore(bout, costsOf(bout.pair, fair)),
      })),
    ]);
    const fields: Partial<Results> = {
      prices: mapOf(designs.map(({ type }, at) => [type, prices[at]])),
      pricing: {
        anchor: designs[anchor].type,
        budget: budgets,
        imbalance: imbalances(before, after),
        pitched: market.chooses ? pitched : undefined,
        extras: worths,
      },
      matrices: [before.matrix, after.matrix],
    };
    return { played: [...after.played, ...before.played], fields: () => fields };
  }

  const cells = 2 * pairs.length * CONFIRMED_BUDGETS;
  const adaptive = `${designs.length} types of ship to price, and then ${grouped(cells)} cells to confirm the prices`;
  return { cells, samples: setups.slice(0, 1), adaptive, conduct };
}

function checkedDesigns(yard: Yard, keys: PriceKeys): Design[] {
  const { scenario } = yard;
  const { from, to } = keys.budget;
  if (from >= to) {
    const why = "or whole ships would distort the prices";
    throw scenario.error(["price", "budget"], `the budget must run from less to more, ${why}`);
  }
  if (lookUp(keys.loadout, "stats", "price") !== undefined) {
    throw scenario.error(["price", "loadout"], "a loadout can't set the price that is to be found");
  }
  const designs = designsFor(yard, keys);
  if (designs.length < 2 || designs.length > MOST_TYPES) {
    throw scenario.error(["price", "ships"], `price needs 2 to ${MOST_TYPES} types of ship, and has ${designs.length}`);
  }
  gather(designs, (design) => [from, to].map((budget) => countFor(yard, design, budget)));
  return designs;
}

function anchorOf(scenario: StudyScenario, designs: readonly Design[], written = designs[0].type): number {
  const types = designs.map(({ type }) => type);
  const anchor = spelt(written, types);
  if (anchor !== undefined) return types.indexOf(anchor);
  throw scenario.error(["price", "anchor"], `${shown(written)} is not among the ships priced; ${hint(written, types)}`);
}
