import { CERTAIN } from "../../sim/dice/odds.ts";

/** How many draws give less than `value`, found by bisection, since a higher draw never gives a lower value. */
function drawsBelow(roll, value) {
  let [low, high] = [0, CERTAIN];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (roll.at(middle) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The exact share of draws for which a compiled roll gives `value`. */
export function chanceOf(roll, value) {
  return (drawsBelow(roll, value + 1) - drawsBelow(roll, value)) / CERTAIN;
}

/** The exact chance of each row of a compiled table, under a modifier. */
export function rowChances(table, modifier) {
  const chances = table.rows.map(() => 0);
  for (let total = table.roll.min; total <= table.roll.max; total++)
    chances[table.rows.indexOf(table.at(total + modifier))] += chanceOf(table.roll, total);
  return chances;
}
