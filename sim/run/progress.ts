import type { SingleBar } from "cli-progress";
import { grouped } from "../scenario/schema/numbers.ts";
import type { Runner } from "./runner.ts";

const BAR_MILLISECONDS = 200;
const LOG_MILLISECONDS = 5000;

/** Shows a bar on standard error, or a line now and then in a log. A short run shows nothing. Gives what ends it. */
export function showProgress({ progress }: Runner): () => void {
  const start = performance.now();
  let bar: SingleBar | undefined;
  let ended = false;

  async function refresh(): Promise<void> {
    const { SingleBar } = await import("cli-progress");
    const { asked, played, resumed } = progress;
    if (ended || played === 0) return;
    const seconds = ((performance.now() - start) / 1000) * ((asked - played - resumed) / played);
    const words = { words: `${grouped(played + resumed)} of ${grouped(asked)} trials, ${inWords(seconds)} left` };
    if (!bar) {
      bar = new SingleBar({
        format: "{bar} {percentage}%  {words}",
        barCompleteChar: "█",
        barIncompleteChar: "░",
        barsize: 24,
        clearOnComplete: true,
        linewrap: true,
        noTTYOutput: true,
        notTTYSchedule: LOG_MILLISECONDS,
      });
      bar.start(asked, played + resumed, words);
    }
    bar.setTotal(asked);
    bar.update(played + resumed, words);
  }

  const timer = setInterval(refresh, process.stderr.isTTY ? BAR_MILLISECONDS : LOG_MILLISECONDS);
  return () => {
    ended = true;
    clearInterval(timer);
    bar?.stop();
    bar = undefined;
  };
}

function inWords(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${grouped(Math.round(seconds / 3600))} h`;
}
