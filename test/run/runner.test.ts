import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../../sim/results/write.ts";
import { ledgerText, readLedger } from "../../sim/run/ledger-file.ts";
import { pack, unpack } from "../../sim/run/parcel.ts";
import { Interrupted, Runner } from "../../sim/run/runner.ts";
import { RULE_SET_NAMES } from "../../sim/scenario/rule-sets.ts";
import { here, loaded, RAID, resultsOf, workspace } from "../support/studies.ts";

const SWEEP = { ...RAID, trials: 6000, sweep: { "engagement.range": { from: 1, to: 4 } } };

/** A runner that is interrupted after this many tasks, each with time for 2,000 trials. */
function stoppingAfter(tasks, ledger = new Map()) {
  let left = tasks;
  const runner = new Runner(
    {
      ...here,
      capacity: 1,
      tally(task) {
        if (left-- === 0) runner.interrupt();
        return here.tally({ ...task, to: Math.min(task.to, task.from + 2000), milliseconds: Infinity });
      },
    },
    ledger,
  );
  return runner;
}

test.each(RULE_SET_NAMES)("a %s setup reaches a worker unchanged", (rulebook) => {
  const setup = loaded({ rulebook, fleets: { a: { ships: { caravel: {} } }, b: { ships: { caravel: {} } } } }).setup();
  expect(unpack(pack(setup))).toEqual(setup);
});

test("tallies do not depend on how many workers there are, or how little each task gets done", async () => {
  const setups = [loaded(RAID).setup(), loaded(RAID).setup({ "rules.ships.cog.hull": 20 })];
  const slow = { ...here, capacity: 7, tally: (task) => here.tally({ ...task, milliseconds: 0 }) };
  const range = { from: 5, to: 90 };
  expect(await new Runner(slow).play(setups, range)).toEqual(await new Runner(here).play(setups, range));
});

test("a request made twice is played once", async () => {
  const runner = new Runner(here);
  await Promise.all([0, 1].map(() => runner.play([loaded(RAID).setup()], { from: 0, to: 50 })));
  expect(runner.progress.played).toBe(50);
});

test("cells are played breadth first, so a stopped study is evenly filled", async () => {
  const results = await resultsOf(SWEEP, stoppingAfter(4));
  expect(results.partial).toBe(true);
  expect(results.cells.map(({ trials }) => trials)).toEqual([2000, 2000, 2000, 2000]);
});

test("a study resumed from a saved ledger plays only what was left, and gives the same results", async () => {
  const stopped = stoppingAfter(5);
  await resultsOf(SWEEP, stopped);
  const { folder } = workspace({});
  await writeFiles(folder, { ledger: ledgerText({}, stopped.ledger) });
  const resumed = new Runner(here, (await readLedger(join(folder, "ledger"))).ledger);
  expect(await resultsOf(SWEEP, resumed)).toEqual(await resultsOf(SWEEP));
  expect(resumed.progress).toEqual({ asked: 24_000, resumed: 10_000, played: 14_000 });
});

test("a ledger from another seed answers nothing", async () => {
  const first = new Runner(here);
  await resultsOf(RAID, first);
  const second = new Runner(here, first.ledger);
  await resultsOf({ ...RAID, seed: 2 }, second);
  expect(second.progress.resumed).toBe(0);
});

test("a ledger that is cut short or altered is not read", async () => {
  const runner = new Runner(here);
  await resultsOf(RAID, runner);
  const text = [...ledgerText({}, runner.ledger)].join("");
  const { folder } = workspace({ cut: text.slice(0, -70), altered: text.replace('"trials":300', '"trials":301') });
  for (const name of ["cut", "altered", "absent"]) expect(await readLedger(join(folder, name))).toBeUndefined();
});

test("after an interruption, new requests are refused", async () => {
  const runner = new Runner(here);
  runner.interrupt();
  await expect(runner.play([loaded(RAID).setup()], { from: 0, to: 10 })).rejects.toBeInstanceOf(Interrupted);
});

test("a worker's crash fails the study, and leaves what was played in the ledger", async () => {
  let tasks = 0;
  const failing = (task) => (++tasks > 2 ? Promise.reject(new Error("crash")) : here.tally(task));
  const crashed = new Runner({ ...here, capacity: 1, tally: failing });
  await expect(resultsOf(SWEEP, crashed)).rejects.toThrow("crash");
  const resumed = new Runner(here, crashed.ledger);
  expect(await resultsOf(SWEEP, resumed)).toEqual(await resultsOf(SWEEP));
  expect(resumed.progress.resumed).toBeGreaterThan(0);
});
