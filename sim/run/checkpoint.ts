import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeFiles } from "../results/write.ts";
import { InputError } from "../scenario/input-error.ts";
import { repeat } from "./chores.ts";
import type { Ledger } from "./ledger.ts";
import { ledgerText, readLedger } from "./ledger-file.ts";

const LEAST_PAUSE_MILLISECONDS = 1000;

/** Keeps a run's ledger on disk while it plays. Each run has a file of its own, named after its `identity`. */
export class Checkpoint {
  private readonly stop = repeat(() => this.save(), LEAST_PAUSE_MILLISECONDS);
  private warned = false;

  private constructor(
    private readonly folder: string,
    private readonly identity: string,
    readonly ledger: Ledger,
  ) {}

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
