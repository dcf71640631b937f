import { stringify } from "yaml";
import type { Estimate, Matrix, PriceLimit, Pricing, Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital, listed } from "../../sim/words/phrases.ts";
import { readingEntries, readingHeads } from "../charts/parts.ts";
import { bars, dots, type Row } from "../charts/rows.ts";
import { type Block, code, type Entry, type Figure, type Section, type Table, table, text } from "../section.ts";
import { AMOUNT, change, exact, gap, RATE, type Reading, reading, roughly, share } from "../words/numbers.ts";
import { grid } from "./matrix.ts";

type Priced = NonNullable<Results["prices"]>[string] & { readonly type: string };
type Extra = Pricing["extras"][number];

/** A price within this share of the list price is not worth changing. */
const SLIGHT = 0.03;
/** A pairing this far from an even score is worth naming. */
const LOPSIDED = 0.1;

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
  const verdict =
    wrong.length > 0
      ? `${kept}, ${wrong.length === 1 ? wrong[0].type : `${wrong.length} of the other ${prices.length - 1} types`} should be priced differently.`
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

function imbalanceFindings({ imbalance: { list, fair, change }, budget }: Pricing, after: Matrix): string[] {
  const both = `${gap(list, RATE)} from even at list prices, and ${gap(fair, RATE)} at the new ones`;
  const verdict = change.high < 0 ? "" : change.low > 0 ? ", which is worse" : ", which is no detectable change";
  const lopsided = after.scores
    .flatMap((row, winner) =>
      row.map((score, loser) => ({ score: score?.mean ?? 0, low: score?.low ?? 0, winner, loser })),
    )
    .filter(({ score, low }) => score >= 0.5 + LOPSIDED && low > 0.5)
    .sort((a, b) => b.score - a.score);
  const name = (at: number): string => after.entries[at].name;
  const [worst] = lopsided;
  const [cycle] = after.cycles;
  return [
    `On fresh trials with budgets of ${exact(budget.from)} to ${exact(budget.to)} gp, the mean pairing is ${both}${verdict}.`,
    ...(worst
      ? [
          `That leaves ${counted(lopsided.length, "lopsided pairing")}: at worst, ${name(worst.winner)} scores ${share(worst.score)} against ${name(worst.loser)}.`,
        ]
      : []),
    ...(cycle ? [`No price can cure a cycle, and there is one: ${[...cycle, cycle[0]].join(" beats ")}.`] : []),
  ];
}

function extraFindings({ extras, anchor }: Pricing): string[] {
  const valued = extras.filter(({ worth }) => !worth.limit);
  const bargains = valued
    .filter(({ worth, cost }) => worth.low > cost)
    .sort((a, b) => b.worth.mean / b.cost - a.worth.mean / a.cost)
    .map(({ name, worth, cost }) => `${name}, ${roughly(worth)} gp for ${exact(Math.round(cost))}`);
  if (valued.length === 0) return [];
  return [
    bargains.length > 0
      ? `Worth more than it costs aboard ${anchor}: one more ${bargains.slice(0, 3).join("; ")}.`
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

function imbalanceChart({ imbalance: { list, fair } }: Pricing): Figure {
  const row = (label: string, colour: Row["colour"], found: Estimate): Row => {
    const points = { mean: found.mean * 100, low: found.low * 100, high: found.high * 100 };
    return { label, colour, reading: reading(points, AMOUNT), says: gap(found, RATE) };
  };
  return bars({
    title: "The imbalance before and after",
    note: "How far the mean pairing’s score is from 50%, on trials that played no part in the fit.",
    heads: ["Prices", "Points from even"],
    rows: [row("At list prices", "neutral", list), row("At fair prices", "accent", fair)],
  });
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

export function price({ prices, pricing, matrices }: Results): Section | undefined {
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
      ...imbalanceFindings(pricing, matrices[1]),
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
      ...extraBlocks(pricing),
    ],
  };
}
