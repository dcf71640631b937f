import { expect, test } from "vitest";
import { Dice, Stream } from "../../sim/dice/dice.ts";
import { Drawn } from "../../sim/dice/drawn.ts";
import { rollOf } from "../../sim/dice/roll.ts";
import { ScriptedDice } from "../support/scripted-dice.ts";

test("each combination of rolls is compiled once", () => {
  const drawn = new Drawn([rollOf("1d6"), rollOf("1d6")], (rolled) => [...rolled]);
  const dice = new ScriptedDice(1, 2, 2, 1, 1, 2);
  const [first, second, third] = [drawn.draw(dice), drawn.draw(dice), drawn.draw(dice)];
  expect([...first, ...second]).toEqual([1, 2, 2, 1]);
  expect(third).toBe(first);
});

test("a constant takes no draw", () => {
  expect(new Drawn([], () => "cog").draw(new ScriptedDice())).toBe("cog");
});

test("values stay right when there are more combinations than it keeps", () => {
  const rolls = [rollOf("1d200"), rollOf("1d200")];
  const drawn = new Drawn(rolls, (rolled) => rolled.join());
  const [dice, twin] = [new Dice(1, Stream.Settings), new Dice(1, Stream.Settings)];
  for (const each of [dice, twin]) each.start(0);
  const many = (draw) => Array.from({ length: 30_000 }, draw).join(" ");
  expect(many(() => drawn.draw(dice))).toBe(many(() => rolls.map((roll) => twin.roll(roll)).join()));
});
