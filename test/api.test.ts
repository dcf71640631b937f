import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError, load, render, run } from "../dist/api.js";
import { linkPackage } from "./support/link-package.ts";
import { RAID, workspace } from "./support/studies.ts";

function raid() {
  const space = workspace({ "raid.yaml": RAID });
  return { ...space, file: join(space.folder, "raid.yaml") };
}

test("a script gets the same four files as the command, each time that it runs a study", async () => {
  const { file, seatrial, read } = raid();
  const set = {
    "rules.ships.cog.hull": 70,
    "conditions.weather": "strong-wind",
    sweep: { "engagement.range": [100, 200] },
  };
  const flags = ["rules.ships.cog.hull=70", "conditions.weather=strong-wind", 'sweep={"engagement.range":[100,200]}'];
  await seatrial("run", "raid.yaml", "--seed", "7", "--trials", "200", ...flags.flatMap((flag) => ["--set", flag]));
  const study = await load(file, { set, seed: 7, trials: 200 });
  expect(study).toMatchObject({ title: "raid", cells: 2 });
  const [first, second] = await Promise.all([run(study, { workers: 1 }), run(study, { workers: 2 })]);
  expect(second).toEqual(first);
  const files = await render(first);
  expect(Object.keys(files).sort()).toEqual(["report.html", "results.csv", "results.json", "summary.md"]);
  for (const [name, text] of Object.entries(files)) expect(text === read(`out/raid/${name}`), name).toBe(true);
});

test("bad input rejects with each problem", async () => {
  const { file } = raid();
  const error = await load(file, { seed: -1, set: { "conditions.weather": "storn" } }).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.problems).toHaveLength(2);
  await expect(run(await load(file), { workers: 0 })).rejects.toThrow(/expected a whole number from 1/);
});

test.each([
  ["before it starts", () => AbortSignal.abort()],
  ["under way", () => AbortSignal.timeout(200)],
])("a run that is stopped %s gives partial results", async (_, signal) => {
  const results = await run(await load(raid().file, { trials: 1e10 }), { workers: 1, signal: signal() });
  expect(results.partial).toBe(true);
  expect((await render(results))["summary.md"]).toMatch(/partial/i);
});

test("a script prints nothing, listens for no signal, and ends by itself", () => {
  const { folder, write } = raid();
  write(
    "quiet.mjs",
    `process.on("newListener", (event) => /^SIG/.test(event) && console.log(event));
    const { load, render, run } = await import("seatrial");
    await render(await run(await load("raid.yaml")));`,
  );
  linkPackage(folder);
  const ended = spawnSync(process.execPath, ["quiet.mjs"], { cwd: folder, encoding: "utf8", timeout: 60_000 });
  expect(ended).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("the type declarations accept right calls and refuse wrong ones", () => {
  const check = ["node_modules/typescript/bin/tsc", "--project", "test/installed"];
  expect(spawnSync(process.execPath, check, { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});
