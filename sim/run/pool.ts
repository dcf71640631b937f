import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { SentTally, TallyTask, Workers } from "./tasks.ts";
import { tuneCompiler } from "./tuning.ts";

/** A worker holds its next task while it plays one, so that it never waits for the main thread. */
const TASKS_EACH = 2;
/** A trial leaves almost nothing behind, so a larger nursery would only fill up, and play no faster. */
const YOUNG_HEAP_MB = 3;

/** Worker threads. They start at once, and keep the process alive until `close`. */
export class Pool implements Workers {
  readonly capacity: number;
  private readonly piscina: Piscina;
  private failure?: Error;

  constructor(workers = availableParallelism()) {
    tuneCompiler();
    this.capacity = workers * TASKS_EACH;
    this.piscina = new Piscina({
      // The build puts the worker beside every other bundle.
      filename: new URL("worker.js", import.meta.url).href,
      minThreads: workers,
      maxThreads: workers,
      concurrentTasksPerWorker: TASKS_EACH,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
      recordTiming: false,
    });
    // A worker that fails while it holds a task fails that task. One that holds none is reported here.
    this.piscina.on("error", (error) => {
      this.failure ??= error;
    });
  }

  async tally(task: TallyTask): Promise<SentTally[]> {
    if (this.failure) throw this.failure;
    tuneCompiler(task.long);
    return this.piscina.run(task);
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
