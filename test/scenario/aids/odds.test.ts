import { join } from "node:path";
import { expect, test } from "vitest";
import { tellOdds } from "../../../sim/scenario/aids/odds.ts";
import { duel, folderOf, refusal } from "../files.ts";

test("dice give each total, and at least and at most that", () => {
  expect(tellOdds("2d6", "1")).toMatch(/from 3 to 13, mean 8.*\n +8 +16.67% +6\/36 +58.33% +58.33%/s);
});

test("a comparison gives one chance", () => {
  expect(tellOdds("3d6 >= 15")).toBe("3d6 >= 15: 9.26% (20/216)");
});

test("an opposed roll gives wins, doubles and ties", () => {
  expect(tellOdds("1d6 vs 1d4")).toMatch(
    /first wins.*14\/24\n.*double.*9\/24\n.*tie.*4\/24\n.*second wins.*6\/24\n.*4\/24/,
  );
});

test("a table's modifier can be a flag or follow its name, and a roll past the end reads the last row", () => {
  const told = tellOdds("seafaring.tables.fire-size", "+2");
  expect(told).toMatch(/\n +1 +0.00%.*\n +10 +30.00% +3\/10 +1d10/s);
  expect(tellOdds("Fire Size + 2", undefined, "seafaring")).toBe(told);
});

test("a scenario's house rules are followed", () => {
  const folder = folderOf({
    "a.yaml": duel("{}", "rules: { tables: { fire-size: { rows: { 1-7: 1d4, 8+: 1d6 } } } }"),
  });
  expect(tellOdds("fire-size", undefined, join(folder, "a.yaml"))).toMatch(/\(house\).*1-7 +70.00%/s);
});

test.each([
  ["2d", undefined, /not a dice expression/],
  ["rma", undefined, /did you mean ram\?/],
  ["2d6", "a bit", /--modifier: expected a whole number/],
  ["", undefined, /not a dice expression/],
])("%j is refused", (question, modifier, message) => {
  expect(refusal(() => tellOdds(question, modifier))).toMatch(message);
});
