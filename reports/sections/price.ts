import { stringify } from "yaml";
import type { Estimate, PriceLimit, Pricing, Results } from "../../sim/results/format.ts";
import { capital, listed } from "../../sim/words/phrases.ts";
import { readingEntries, readingHeads } from "../charts/parts.ts";
import { dots, type Row } from "../charts/rows.ts";
import { imbalanceChart, imbalanceFindings, pitchedBlocks } from "../price/imbalance.ts";
import { type Block, code, type Entry, type Figure, type Section, type Table, table, text } from "../section.ts";
import { AMOUNT, change, exact, type Reading, reading, roughly } from "../words/numbers.ts";
import { grid } from "./matrix.ts";

type Priced = NonNullable<Results["prices"]>[string] & { readonly type: string };
type Extra = Pricing["extras"][number];

/** A price within this share of the list price is not worth changing. */
const SLIGHT = 0.03;

const LIMITS: Record<PriceLimit, { why: string; note: string }> = {
  free: { why: "it loses even when the ship is free, and only its people are paid for", note: "loses even when free" },
  crowded: {
    why: "it still loses with as many ships as a side may have; try smaller budgets",
    note: "loses at the most ships",
  },
  unaffordable: {
    why: "it still wins when one ship takes the whole of the least budget; try larger budgets",
    note: "worth more than this",
  },
  level: { why: "its fights end the same way whatever it costs, near this price", note: "price makes no difference" },
};

function gold(value: number): Entry {
  return { text: exact(Math.round(value)), value };
}

function estimateEntries(found: Estimate & { limit?: PriceLimit }): Entry[] {
  return found.limit ? [gold(found.mean), LIMITS[found.limit].note] : readingEntries(inGold(found));
}

/** Whole gold pieces, at the finest. */
function inGold({ mean, low, high }: Estimate): Reading {
  const wide = high - low >= 2;
  const whole = Math.round(mean);
  return reading(wide ? { mean, low, high } : { mean: whole, low: whole, high: whole }, AMOUNT);
}

function isMispriced({ mean, low, high, list, limit }: Priced): boolean {
  return !limit && (low > list || high < list) && Math.abs(mean - list) > SLIGHT * list;
}

function priceFindings(prices: readonly Priced[], { anchor }: Pricing): string[] {
  const wrong = prices.filter(isMispriced).sort((a, b) => b.mean / b.list - a.mean / a.list);
  const worth = (price: Priced): string =>
    `${price.type} is worth ${roughly(price)} gp, against a list price of ${exact(price.list)}`;
  const [cheapest, dearest] = [wrong[0], wrong[wrong.length - 1]];
  const fitted = prices.filter(({ type, limit }) => type !== anchor && !limit);
  const kept = `With ${anchor} kept at ${exact(prices.find(({ type }) => type === anchor)?.list ?? 0)} gp`;
  const others = prices.length - 1;
  const several = wrong.length === others ? "every other type" : `${wrong.length} of the other ${others} types`;
  const verdict =
    wrong.length > 0
      ? `${kept}, ${wrong.length === 1 ? wrong[0].type : several} should be priced differently.`
      : `${kept}, ${listed(
          fitted.map(({ type }) => type),
          4,
        )} ${fitted.length === 1 ? "is" : "are"} fairly priced, or too nearly to tell.`;
  return [
    ...(fitted.length > 0 ? [verdict] : []),
    ...(cheapest && cheapest.mean > cheapest.list ? [`The best bargain: ${worth(cheapest)}.`] : []),
    ...(dearest && dearest.mean < dearest.list ? [`The worst buy: ${worth(dearest)}.`] : []),
    ...prices.flatMap(({ type, limit }) =>
      limit ? [`No fair price was found for ${type}: ${LIMITS[limit].why}.`] : [],
    ),
  ];
}

function extraFindings({ extras, anchor }: Pricing): string[] {
  const valued = extras.filter(({ worth }) => !worth.limit);
  const bargains = valued
    .filter(({ worth, cost }) => worth.low > cost)
    .sort((a, b) => b.worth.mean / b.cost - a.worth.mean / a.cost)
    .map(({ name, worth, cost }) => `${name} (costs ${exact(Math.round(cost))} gp, worth ${roughly(worth)})`);
  if (valued.length === 0) return [];
  return [
    bargains.length > 0
      ? `Worth more than it costs aboard ${anchor}: one more ${listed(bargains, 3)}.`
      : `Nothing more aboard ${anchor} is clearly worth what it costs.`,
  ];
}

function priceTable(prices: readonly Priced[], anchor: string): Table {
  return table(
    ["Type", "List price", ...readingHeads("Fair price")],
    prices.map((price) => [
      price.type,
      gold(price.list),
      ...(price.type === anchor ? [gold(price.list), "the anchor"] : estimateEntries(price)),
    ]),
  );
}

function priceChart(prices: readonly Priced[], anchor: string): Figure[] {
  const rows = prices
    .filter(({ list }) => list > 0)
    .sort((a, b) => b.mean / b.list - a.mean / a.list)
    .map((price): Row => {
      const { type, mean, low, high, list, limit } = price;
      const [rise, least, most] = [mean, low, high].map((value) => (100 * (value - list)) / list);
      const tag = type === anchor ? "the anchor" : limit && LIMITS[limit].note;
      return {
        label: tag ? `${type} (${tag})` : type,
        colour: tag ? "neutral" : mean > list ? "high" : "low",
        reading: change({ mean: rise, low: least, high: most }, AMOUNT, 1),
        says: type === anchor ? `${exact(list)} gp` : `${exact(list)} → ${inGold(price).text} gp`,
        faint: !isMispriced(price),
      };
    });
  const note =
    "The change from the list price, in percent. A ship to the right is worth more than it costs. Lines are 95% intervals.";
  const heads = ["Type", "Change in percent"] as const;
  return rows.length > 0
    ? [dots({ title: "From list price to fair price", note, heads, rows, origin: 0, signed: true })]
    : [];
}

function extraBlocks({ extras, anchor }: Pricing): Block[] {
  if (extras.length === 0) return [];
  const row = ({ name, cost, worth }: Extra): Entry[] => [capital(name), gold(cost), ...estimateEntries(worth)];
  return [
    ...text(
      `What one more of each is worth aboard ${anchor}, in gp: how much dearer a ship with it may be, for an even fight with ships without it.`,
      "Room is made on deck for it, and its cost includes wages.",
    ),
    table(["One more", "Costs", ...readingHeads("Worth")], extras.map(row)),
  ];
}

export function price(results: Results): Section | undefined {
  const { prices, pricing, matrices } = results;
  if (!prices || !pricing || !matrices) return undefined;
  const priced = Object.entries(prices).map(([type, found]) => ({ ...found, type }));
  const lines = priced.map(({ type, mean }) => `    ${stringify(type).trim()}: { price: ${mean} }`);
  const paste = [...text("To play with these prices, paste:"), code(["rules:", "  ships:", ...lines].join("\n"))];
  const summary = priceTable(priced, pricing.anchor);
  return {
    id: "price",
    title: "Fair prices",
    findings: [
      ...priceFindings(priced, pricing),
      ...imbalanceFindings(results, pricing, matrices[1]),
      ...extraFindings(pricing),
    ],
    brief: [summary, ...paste],
    blocks: [
      ...priceChart(priced, pricing.anchor),
      summary,
      ...paste,
      imbalanceChart(pricing),
      ...matrices.flatMap((matrix) =>
        grid(matrix).map((figure) => ({ ...figure, title: `Every matchup at ${matrix.variant}` })),
      ),
      ...pitchedBlocks(pricing),
      ...extraBlocks(pricing),
    ],
  };
}
