/** A slow chore is done less often, so that it stays near this share of the time. */
const SHARE_OF_TIME = 0.01;
const SWEEPING_MILLISECONDS = 3000;
/** A larger heap is mostly the tallies of a large study, which are slow to sweep and can't be freed. */
const MOST_BYTES_SWEPT = 40e6;

/** Does a chore over and over while a run plays. Gives what stops it, which waits for a round that is under way. */
export function repeat(chore: () => Promise<unknown>, leastPause: number): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let underWay = Promise.resolve();

  function after(milliseconds: number): void {
    timer = setTimeout(() => {
      const start = performance.now();
      underWay = chore().then(() => {
        if (timer) after(Math.max(leastPause, (performance.now() - start) / SHARE_OF_TIME));
      });
    }, milliseconds).unref();
  }

  after(leastPause);
  return () => {
    clearTimeout(timer);
    timer = undefined;
    return underWay;
  };
}

/** Left to itself, V8 lets the workers' spent messages grow the main thread's heap by some 40 MB in a long run. */
export function keepHeapSmall(): () => Promise<void> {
  return repeat(async () => {
    if (process.memoryUsage().heapUsed > MOST_BYTES_SWEPT) return;
    const { Session } = await import("node:inspector");
    const session = new Session();
    session.connect();
    // The session is closed only once its own callback has returned.
    await new Promise((collected) => session.post("HeapProfiler.collectGarbage", () => setImmediate(collected)));
    session.disconnect();
  }, SWEEPING_MILLISECONDS);
}
