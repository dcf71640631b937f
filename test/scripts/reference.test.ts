import { expect, test } from "vitest";
import { reference } from "../../scripts/reference.ts";

test("the scenario reference is current; `npm run reference` rewrites it", async () => {
  await expect(reference()).toMatchFileSnapshot("../../docs/reference.md");
});
