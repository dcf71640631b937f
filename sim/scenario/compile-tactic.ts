import { Gauge, Order, standingOrder, Tactic, type Test } from "../rules/tactic.ts";
import type { Comparison, Setup, Order as WrittenOrder } from "./setup.ts";

const ORDERS: Record<WrittenOrder, Order> = {
  board: Order.Board,
  ram: Order.Ram,
  shoot: Order.Shoot,
  flee: Order.Flee,
  hold: Order.Hold,
};

const GAUGES: Record<string, Gauge> = {
  range: Gauge.Range,
  round: Gauge.Round,
  minutes: Gauge.Minutes,
  grappled: Gauge.Grappled,
  hull: Gauge.Hull,
  crippling: Gauge.Crippling,
  people: Gauge.People,
  fires: Gauge.Fires,
  tired: Gauge.Tired,
};

function compileTest([name, { is, value, percent }]: [string, Comparison]): Test {
  return {
    gauge: GAUGES[name.replace("enemy-", "")],
    enemy: name.startsWith("enemy-"),
    percent,
    value,
    below: is.startsWith("<") || is === "!=",
    at: is.endsWith("=") && is !== "!=",
    above: is.startsWith(">") || is === "!=",
  };
}

export function compileTactic(tactics: Setup["tactics"], name: string): Tactic {
  if (!Object.hasOwn(tactics, name)) return standingOrder(ORDERS[name as WrittenOrder]);
  return new Tactic(
    tactics[name].map((line) => ({ when: Object.entries(line.when ?? {}).map(compileTest), order: ORDERS[line.do] })),
  );
}
