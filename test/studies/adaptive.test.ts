import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../../sim/results/write.ts";
import { ledgerText, readLedger } from "../../sim/run/ledger-file.ts";
import { Runner } from "../../sim/run/runner.ts";
import { DUEL, KINDS } from "../reports/kinds.ts";
import { here, resultsOf, workspace } from "../support/studies.ts";

// What every study that chooses its next cells from its results must still do.

const HULLS = ["caravel", "cog", "knarr", "longship", "dromond", "drakkar", "galleon", "coaster", "great-galley"];
const nine = Object.fromEntries(HULLS.map((type) => [`rules.ships.${type}.hull`, [20, 60]]));
const descent = { ...KINDS.solve.solve.vary, "rules.ships.caravel.hull": { from: 20, to: 200 } };

const STUDIES = {
  "a solve of one path": KINDS.solve,
  "a solve by descent": { ...DUEL, trials: 64, solve: { ...KINDS.solve.solve, vary: descent } },
  "a sensitivity that screens": { ...DUEL, trials: 16, sensitivity: { vary: nine } },
  "a price study": { ...KINDS.price, trials: 32 },
  "a search": KINDS.search,
  "a search for counters": KINDS.counters,
};

describe.each(Object.entries(STUDIES))("%s", (_, scenario) => {
  test("gives the same bytes for 1, 2 and 3 workers", async () => {
    const { seatrial, read } = workspace({ "s.yaml": scenario });
    const counts = ["1", "2", "3"];
    await Promise.all(counts.map((workers) => seatrial("run", "s.yaml", "--workers", workers, "--out", workers)));
    expect(new Set(counts.map((workers) => read(`${workers}/results.json`))).size).toBe(1);
  });

  test("gives the same bytes when it is stopped partway and resumed from its checkpoint", async () => {
    const whole = new Runner(here);
    const expected = JSON.stringify(await resultsOf(scenario, whole));
    const stopped = new Runner({
      ...here,
      tally(task) {
        if (stopped.progress.played > whole.progress.played / 4) stopped.interrupt();
        return here.tally(task);
      },
    });
    expect((await resultsOf(scenario, stopped)).partial).toBe(true);
    const { folder } = workspace({});
    await writeFiles(folder, { ledger: ledgerText({}, stopped.ledger) });
    const resumed = new Runner(here, (await readLedger(join(folder, "ledger"))).ledger);
    expect(JSON.stringify(await resultsOf(scenario, resumed))).toBe(expected);
    expect(resumed.progress.resumed).toBe(stopped.progress.played);
  });

  test("can be checked and replayed, but not sharded", async () => {
    const { seatrial } = workspace({ "s.yaml": scenario });
    const { cells } = await resultsOf(scenario);
    const cell = cells.findLastIndex(({ survey }) => survey);
    const [{ trial, headline }] = cells[cell].survey.stories;
    const [check, replay, shard] = await Promise.all([
      seatrial("check", "s.yaml"),
      seatrial("replay", "s.yaml", "--cell", String(cell), "--trial", String(trial)),
      seatrial("run", "s.yaml", "--shard", "1/2"),
    ]);
    expect(check).toMatchObject({ status: 0, stdout: expect.stringMatching(/valid; .*\d/) });
    expect(replay).toMatchObject({ status: 0, stdout: expect.stringContaining(headline) });
    expect(shard).toMatchObject({ status: 2, stderr: expect.stringContaining("can't be sharded") });
  });
});
