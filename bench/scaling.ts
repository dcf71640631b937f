import { pathToFileURL } from "node:url";
import { type Bench, figure } from "./bench.ts";
import { benchScenario, fromRoot, lasting, run } from "./command.ts";
import type { Usage } from "./probe.ts";

const RAID = benchScenario("raid");

async function probed(trials: number, workers: number): Promise<Usage & { seconds: number }> {
  const probe = ["--import", pathToFileURL(fromRoot("bench/dist/probe.js")).href];
  const { stdout, seconds } = await run(RAID, ["--trials", `${trials}`, "--workers", `${workers}`], probe);
  return { ...JSON.parse(stdout), seconds };
}

function mainThread({ mainThreadSeconds, processSeconds }: Usage): string {
  return `${figure((100 * mainThreadSeconds) / processSeconds, 2)}%`;
}

export const scaling: Bench = async function* ({ seconds }) {
  const { trials } = await lasting(2 * seconds, (count) => run(RAID, ["--trials", `${count}`, "--workers", "1"]));
  const apart = await Promise.all([probed(trials, 1), probed(trials, 1)]);
  const separately = apart.reduce((sum, each) => sum + trials / each.seconds, 0);
  const pooled = await probed(2 * trials, 2);
  const together = (2 * trials) / pooled.seconds;
  yield ["raid", "trials/s", "of two runs", "main thread"];
  yield ["two one-worker runs", figure(separately)];
  yield ["one two-worker run", figure(together), `${figure((100 * together) / separately)}%`, mainThread(pooled)];
};

export const memory: Bench = async function* () {
  yield ["raid, two workers", "peak MB", "seconds", "main thread"];
  for (const trials of [1e6, 1e8]) {
    const usage = await probed(trials, 2);
    yield [`${figure(trials)} trials`, figure(usage.peakMegabytes), figure(usage.seconds), mainThread(usage)];
  }
};
