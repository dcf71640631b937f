import { join } from "node:path";
import { expect, test } from "vitest";
import { browse } from "../../../sim/scenario/aids/browse.ts";
import { RULE_SET_NAMES } from "../../../sim/scenario/rule-sets.ts";
import { duel, folderOf, load, refusal } from "../files.ts";

test.each(RULE_SET_NAMES)("%s is listed, and shows its ships, tables and rulings", (name) => {
  expect(browse()).toContain(name);
  expect(browse(name)).toMatch(/Ships.*caravel.*Tables.*rules\..*Rulings.*rulings\./s);
});

test("a figure comes with its path, value and origin", () => {
  expect(browse("seafaring", "Great Galley")).toMatch(/rules.ships.great-galley.hull +36 +recovered/);
  expect(browse("seafaring", "ships.*.hull")).toMatch(/rules.ships.galleon.hull +76 +house/);
});

test("every path and value that is shown can be given to --set, and changes nothing", () => {
  const rows = [...browse("seafaring", "rules").matchAll(/^ {2}(rules\.\S+) +(.+?) +(printed|recovered|house)/gm)];
  expect(rows.length).toBeGreaterThan(300);
  const set = rows.map(([, path, value]) => `${path}=${value}`);
  expect(load(duel(), { set }).setup().book).toEqual(load(duel()).setup().book);
});

test("a scenario shows its own rules and rulings", () => {
  const path = join(
    folderOf({ "a.yaml": duel("{}", "rules: { ships: { cog: { hull: 60 } } }\nrulings: { band-edge: overshoot }") }),
    "a.yaml",
  );
  expect(browse(path, "cog.hull")).toMatch(/60 +house/);
  expect(browse(path, "band-edge")).toContain("overshoot (in force)");
});

test.each(["cogg", "ships.cogg"])("%s is refused with the nearest name", (path) => {
  expect(refusal(() => browse("seafaring", path))).toMatch(/did you mean cog\?/);
});
