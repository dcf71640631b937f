import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RAID, resultsOf, workspace } from "../support/studies.ts";

const FILES = ["report.html", "results.csv", "summary.md"];

test("a report rebuilt from results.json alone is the same bytes", async () => {
  const { seatrial, read, write } = workspace({ "raid.yaml": { ...RAID, sweep: { "engagement.range": [200, 3000] } } });
  await seatrial("run", "raid.yaml");
  write("sent/results.json", read("out/raid/results.json"));
  expect(await seatrial("report", "sent")).toMatchObject({ status: 0, stdout: expect.stringContaining("Raiders") });
  for (const name of FILES) expect(read(`sent/${name}`) === read(`out/raid/${name}`), name).toBe(true);
});

test("partial results are rebuilt under partial names", async () => {
  const { seatrial, folder } = workspace({
    "stopped.json": JSON.stringify({ ...(await resultsOf(RAID)), partial: true }),
  });
  await seatrial("report", "stopped.json", "--out", "again");
  expect(readdirSync(join(folder, "again"))).toEqual(FILES.map((name) => name.replace(".", ".partial.")));
});

test("a scenario given in place of results is refused with status 2", async () => {
  const { status, stderr } = await workspace({ "raid.yaml": RAID }).seatrial("report", "raid.yaml");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^raid\.yaml: not a results file/)]);
});
