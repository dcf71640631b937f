import { expect, test } from "vitest";
import { capital, listed } from "../../sim/words/phrases.ts";

test("a name that looks like a key keeps its case at the start of a sentence", () => {
  expect(["raiders win", "a.b wins", "iShip wins"].map(capital)).toEqual(["Raiders win", "a.b wins", "iShip wins"]);
});

test("a long list counts its tail", () => {
  expect(listed(["a", "b", "c"], 2)).toBe("a, b and c");
  expect(listed(["a", "b", "c", "d"], 2)).toBe("a, b and 2 more");
});
