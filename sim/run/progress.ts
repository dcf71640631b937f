import type { SingleBar } from "cli-progress";
import { grouped } from "../scenario/schema/numbers.ts";
import type { Runner } from "./runner.ts";

const BAR_MILLISECONDS = 200;
const LOG_MILLISECONDS = 5000;

/** Shows a bar on standard error, or a line now and then in a log. A short run shows nothing. Gives what ends it. */
export function showProgress({ progress }: Runner): () => void {
  let bar: SingleBar | undefined;
  let ended = false;
  const timer = setInterval(
    async () => {
      const { SingleBar } = await import("cli-progress");
      if (ended || progress.asked === 0) return;
      if (!bar) {
        bar = new SingleBar({
          format: "{bar} {percentage}% | {played} of {asked} trials | {eta_formatted} left",
          barCompleteChar: "█",
          barIncompleteChar: "░",
          barsize: 24,
          clearOnComplete: true,
          linewrap: true,
          etaBuffer: 50,
          noTTYOutput: true,
          notTTYSchedule: LOG_MILLISECONDS,
        });
        bar.start(progress.asked, progress.played, counts());
      }
      bar.setTotal(progress.asked);
      bar.update(progress.played, counts());
    },
    process.stderr.isTTY ? BAR_MILLISECONDS : LOG_MILLISECONDS,
  );

  function counts(): object {
    return { played: grouped(progress.played), asked: grouped(progress.asked) };
  }

  return () => {
    ended = true;
    clearInterval(timer);
    bar?.stop();
  };
}
