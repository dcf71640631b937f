import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { playBaseline } from "./baseline.ts";
import { type Bench, figure } from "./bench.ts";
import { benchScenario, fromRoot, inTurn, medianSeconds, run, seatrial, type Timed, timed } from "./command.ts";

const RAID = benchScenario("raid");
const QUICK_TRIES = 11;
const DEFAULT_TRIALS = 100_000;

export const commands: Bench = async function* ({ baseline, tries }) {
  const { folder } = await run(RAID);
  const bare = (): Promise<Timed> => timed(process.execPath, ["-e", "0"]);
  const quick: Record<string, () => Promise<Timed>> = {
    "--help": () => seatrial(["--help"]),
    check: () => seatrial(["check", RAID]),
    replay: () => seatrial(["replay", RAID, "--trial", "12"]),
    report: () => seatrial(["report", folder]),
  };
  yield ["command", "ms", "of node -e 0", "of baseline"];
  yield ["node -e 0", figure(1000 * (await medianSeconds(bare)))];
  for (const [name, command] of Object.entries(quick)) {
    const [seconds, , ratio] = await inTurn(command, bare, QUICK_TRIES);
    yield [name, figure(1000 * seconds), figure(ratio, 2)];
  }
  const [seconds, , ratio] = baseline
    ? await inTurn(
        () => run(RAID),
        () => playBaseline(baseline, RAID, DEFAULT_TRIALS),
        tries,
      )
    : [await medianSeconds(() => run(RAID))];
  yield ["default run", figure(1000 * seconds), "", ratio ? figure(ratio, 2) : ""];
};

export const sweep: Bench = async function* ({ checksums, tries }) {
  const file = benchScenario("great-sweep");
  const [swept, single, ratio] = await inTurn(
    () => run(file),
    () => run(RAID, ["--trials", "1e7"]),
    tries,
  );
  const cells = await run(file, ["--trials", "200"]);
  yield ["ten million fights", "seconds", "ratio", "checksum"];
  yield ["in one cell", figure(single)];
  yield ["in 1,000 cells", figure(swept), figure(ratio), checksums.verdict("great-sweep", cells.results)];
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
