import { memo } from "../dice/memo.ts";
import { compile } from "../scenario/compile.ts";
import { countTrials } from "./counter.ts";
import { unpack } from "./parcel.ts";
import type { SentTally, TallyTask } from "./tasks.ts";
import { forLongRun } from "./tuning.ts";

const PLANS_KEPT = 64;

const planFor = memo(PLANS_KEPT, (text: string) => {
  const [rest, book] = text.split("\n");
  return compile(unpack({ book, rest }));
});

export async function tally({ cells, keep, from, to, milliseconds, long }: TallyTask): Promise<SentTally[]> {
  const plans = cells.map(({ rest, book }) => planFor(`${rest}\n${book}`));
  return countTrials(long ? plans.map((plan) => forLongRun(plan)) : plans, keep, from, to, milliseconds).map(
    (counted) => ({
      ...counted,
      measures: JSON.stringify(counted.measures),
    }),
  );
}

/** The pool waits for the default export when it starts a worker. */
export default tally;
