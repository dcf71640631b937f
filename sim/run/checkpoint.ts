import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeFiles } from "../results/write.ts";
import { InputError } from "../scenario/input-error.ts";
import type { Ledger } from "./ledger.ts";
import { ledgerText, readLedger } from "./ledger-file.ts";

const LEAST_PAUSE_MILLISECONDS = 1000;
/** A large ledger is saved less often, so that saving stays near this share of the time. */
const SHARE_OF_TIME = 0.02;

/** Keeps a run's ledger on disk while it plays. Each run has a file of its own, named after its `identity`. */
export class Checkpoint {
  private timer?: NodeJS.Timeout;
  private saving: Promise<unknown> = Promise.resolve();
  private warned = false;

  private constructor(
    private readonly folder: string,
    private readonly identity: string,
    readonly ledger: Ledger,
  ) {
    this.saveAfter(LEAST_PAUSE_MILLISECONDS);
  }

  /** Takes up where the same run stopped, if it did. */
  static async open(folder: string, identity: string): Promise<Checkpoint> {
    const found = await readLedger<{ identity: string }>(join(folder, fileName(identity)));
    return new Checkpoint(folder, identity, found?.heading.identity === identity ? found.ledger : new Map());
  }

  /** Saves for the last time, and says whether that worked. */
  async keep(): Promise<boolean> {
    await this.stop();
    return this.save();
  }

  async discard(): Promise<void> {
    await this.stop();
    await rm(join(this.folder, fileName(this.identity)), { force: true });
  }

  private stop(): Promise<unknown> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.saving;
  }

  private saveAfter(milliseconds: number): void {
    this.timer = setTimeout(() => {
      const start = performance.now();
      this.saving = this.save().then(() => {
        if (this.timer) this.saveAfter(Math.max(LEAST_PAUSE_MILLISECONDS, (performance.now() - start) / SHARE_OF_TIME));
      });
    }, milliseconds).unref();
  }

  /** The run is worth finishing even if this fails, since there may be room again by its end. */
  private async save(): Promise<boolean> {
    const { folder, identity, ledger } = this;
    try {
      await writeFiles(folder, { [fileName(identity)]: ledgerText({ identity }, ledger) });
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.warned) console.error(`Progress is not being saved. ${error.message}`);
      this.warned = true;
      return false;
    }
  }
}

function fileName(identity: string): string {
  return `checkpoint-${identity.slice(0, 12)}.jsonl`;
}
