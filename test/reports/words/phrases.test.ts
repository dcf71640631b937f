import { expect, test } from "vitest";
import { does, pathLabel, valueText } from "../../../reports/words/phrases.ts";

test("a verb agrees with a fleet's name", () => {
  const names = ["raiders", "northmen", "empire", "nautilus"];
  expect(names.map((name) => does(name, "win"))).toEqual([
    "raiders win",
    "northmen win",
    "empire wins",
    "nautilus wins",
  ]);
});

test("a path is cut to as few words as tell it from the others", () => {
  const paths = [
    "rules.ships.cog.hull",
    "fleets.*.ships.cog.stats.hull",
    "fleets.red.ships.cog.crew",
    "conditions.weather",
  ];
  expect(pathLabel(paths[0])).toBe("cog hull");
  expect(paths.map((path) => pathLabel(path, paths))).toEqual([paths[0], paths[1], "red’s cog crew", "weather"]);
});

test("a table's rows are given in the order of their rolls", () => {
  expect(valueText({ "1-3": "1d4", "4-9": "1d6", 10: "1d8" })).toBe("{ 1-3: 1d4, 4-9: 1d6, 10: 1d8 }");
});
