import type { Dice } from "../../dice/dice.ts";
import type { Rules } from "./rules.ts";
import type { Ship } from "./ship.ts";
import type { SeaworthinessTrace } from "./trace.ts";

/** A seaworthiness check. The captain's Seamanship is rolled anew for each. */
export function seaworthy(
  ship: Ship,
  modifier: number,
  rules: Rules,
  dice: Dice,
  trace: SeaworthinessTrace | undefined,
): boolean {
  const { seamanship } = ship.plan;
  const bonus = seamanship > 0 && dice.roll(rules.proficiencyRoll) <= seamanship ? rules.seamanshipBonus : 0;
  const needed = ship.seaworthiness + modifier + bonus;
  const rolled = dice.roll(rules.seaworthinessRoll);
  trace?.checks(ship, rolled, needed);
  return rolled <= needed;
}
