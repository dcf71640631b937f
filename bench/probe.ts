// Loaded into the command under test, to print what it used as it exits.
import { performance } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

export interface Usage {
  readonly peakMegabytes: number;
  readonly mainThreadSeconds: number;
  readonly processSeconds: number;
}

if (isMainThread) {
  process.on("exit", () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    const usage: Usage = {
      peakMegabytes: maxRSS / 1024,
      mainThreadSeconds: (performance.now() - performance.nodeTiming.idleTime) / 1000,
      processSeconds: (userCPUTime + systemCPUTime) / 1e6,
    };
    console.log(JSON.stringify(usage));
  });
}
