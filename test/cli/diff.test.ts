import { expect, test } from "vitest";
import { RAID, resultsOf, workspace } from "../support/studies.ts";

async function diff(before, after, ...flags) {
  const [old, now] = [await resultsOf(before), await resultsOf(after)].map((results) => JSON.stringify(results));
  return workspace({ "old/results.json": old, "new.json": now }).seatrial("diff", "old", "new.json", ...flags);
}

test("another seed moves nothing beyond noise", async () => {
  const { status, stdout } = await diff(RAID, { ...RAID, seed: 2 });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^No detectable difference.*\nraiders.score is the same to within/),
  ]);
});

test("a real change is listed with the headline first", async () => {
  const { stdout } = await diff(RAID, { ...RAID, rulings: { "band-edge": "overshoot" } });
  expect(stdout).toMatch(/Verdict\n +raiders\.score .* lower\n/);
});

test("cells are matched by their settings, and the rest are named", async () => {
  const over = (ranges) => ({ ...RAID, sweep: { "engagement.range": ranges } });
  const { changes, onlyOld, onlyNew } = JSON.parse((await diff(over([100, 3000]), over([3000, 500]), "--json")).stdout);
  expect(new Set(changes.map(({ difference }) => difference.mean))).toEqual(new Set([0]));
  expect([onlyOld, onlyNew].map(({ cells }) => cells[0].settings["engagement.range"])).toEqual([100, 500]);
  expect(await diff(over([100]), over([500]))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing can be compared"),
  });
});
