import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { playBaseline } from "./baseline.ts";
import { type Bench, figure } from "./bench.ts";
import { benchScenario, fromRoot, medianSeconds, run, seatrial, type Timed, timed } from "./command.ts";

const RAID = benchScenario("raid");
const DEFAULT_TRIALS = 100_000;

export const commands: Bench = async function* ({ baseline }) {
  const { folder } = await run(RAID);
  const bare = await medianSeconds(() => timed(process.execPath, ["-e", "0"]));
  const quick: Record<string, () => Promise<Timed>> = {
    "--help": () => seatrial(["--help"]),
    check: () => seatrial(["check", RAID]),
    replay: () => seatrial(["replay", RAID, "--trial", "12"]),
    report: () => seatrial(["report", folder]),
  };
  yield ["command", "ms", "of node -e 0", "of baseline"];
  yield ["node -e 0", figure(1000 * bare)];
  for (const [name, command] of Object.entries(quick)) {
    const seconds = await medianSeconds(command);
    yield [name, figure(1000 * seconds), figure(seconds / bare, 2)];
  }
  const seconds = await medianSeconds(() => run(RAID));
  const base = baseline && (await medianSeconds(() => playBaseline(baseline, RAID, DEFAULT_TRIALS), 3));
  yield ["default run", figure(1000 * seconds), "", base ? figure(seconds / base, 2) : ""];
};

export const sweep: Bench = async function* ({ checksums }) {
  const cells = await run(benchScenario("great-sweep"));
  const single = await run(RAID, ["--trials", "1e7"]);
  yield ["ten million fights", "seconds", "ratio", "checksum"];
  yield ["in one cell", figure(single.seconds)];
  yield [
    "in 1,000 cells",
    figure(cells.seconds),
    figure(cells.seconds / single.seconds),
    checksums.verdict("great-sweep", cells.results),
  ];
  yield ["their report alone", figure((await seatrial(["report", cells.folder])).seconds)];
};

export const studies: Bench = async function* ({ checksums }) {
  yield ["worked study", "seconds", "cells", "checksum"];
  for (const file of readdirSync(fromRoot("scenarios")).filter((name) => name.endsWith(".yaml"))) {
    const { name } = parse(file);
    const { seconds, results } = await run(fromRoot(`scenarios/${file}`));
    yield [name, figure(seconds), `${results.cells.length}`, checksums.verdict(name, results)];
  }
};
