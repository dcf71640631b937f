import type { SingleBar } from "cli-progress";
import { grouped } from "../words/numbers.ts";
import type { Runner } from "./runner.ts";

const BAR_MILLISECONDS = 200;
const FIRST_LOG_MILLISECONDS = 3000;
const LOG_MILLISECONDS = 10_000;

/** Shows a bar on standard error, or a line now and then in a log. A short run shows nothing. Gives what ends it. */
export function showProgress({ progress }: Runner): () => void {
  const start = performance.now();
  let bar: SingleBar | undefined;
  let ended = false;

  function inWords(): { words: string } {
    const { asked, played, resumed } = progress;
    const seconds = ((performance.now() - start) / 1000) * ((asked - played - resumed) / played);
    return { words: `${grouped(played + resumed)} of ${grouped(asked)} trials, ${duration(seconds)} left` };
  }

  async function refresh(): Promise<void> {
    const { Format, SingleBar } = await import("cli-progress");
    const { asked, played, resumed } = progress;
    if (ended || played === 0) return;
    if (!bar) {
      bar = new SingleBar({
        format: (options, { progress: done }, { words }) =>
          `${Format.BarFormat(done, options)} ${Math.floor(100 * done)}%  ${words}`,
        barCompleteChar: "█",
        barIncompleteChar: "░",
        barsize: 24,
        clearOnComplete: true,
        linewrap: true,
        noTTYOutput: true,
        notTTYSchedule: LOG_MILLISECONDS,
      });
      bar.start(asked, played + resumed, inWords());
    }
    bar.setTotal(asked);
    bar.update(played + resumed, inWords());
  }

  const timer = setInterval(refresh, process.stderr.isTTY ? BAR_MILLISECONDS : FIRST_LOG_MILLISECONDS);
  return () => {
    ended = true;
    clearInterval(timer);
    bar?.update(progress.played + progress.resumed, inWords());
    bar?.stop();
    bar = undefined;
  };
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${grouped(Math.round(seconds / 3600))} h`;
}
