import { expect, test } from "vitest";
import { Order } from "../../sim/rules/tactic.ts";
import { underFire } from "./seafaring/fight.ts";

/** The order in round 2, of a ship that has lost 10 hull and 20 crippling points, and whose rowers are tired. */
function orderOf(lines) {
  const blow = { hull: 10, crippling: 20, tire: true };
  const { hit, round, b } = underFire(blow, { tactic: "mine", stats: { sail: 0 } }, { tactics: { mine: lines } });
  hit();
  round(0);
  return b.order;
}

test.each([
  [{ range: "<= 50" }, { range: "< 50" }],
  [{ round: 2 }, { round: "!= 2" }],
  [{ minutes: ">= 1" }, { minutes: "> 1" }],
  [{ grappled: false }, { grappled: true }],
  [{ hull: "<= 90%" }, { hull: "< 90%" }],
  [{ crippling: 80 }, { "enemy-crippling": 80 }],
  [{ "enemy-people": 31 }, { people: 31 }],
  [{ fires: 0 }, { fires: ">= 1" }],
  [{ tired: true }, { tired: true, "enemy-tired": true }],
])("a line with %o holds, and one with %o does not", (holds, fails) => {
  const lines = [{ when: fails, do: "flee" }, { when: holds, do: "shoot" }, { do: "board" }];
  expect(orderOf(lines)).toBe(Order.Shoot);
});

test("a ship holds when no line does", () => {
  expect(orderOf([{ when: { round: 1 }, do: "flee" }])).toBe(Order.Hold);
});
