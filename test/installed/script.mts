// A designer's script, which knows only the package. It is type-checked in the checkout, and also run once installed.
import { InputError, load, type Results, render, run } from "seatrial";

const study = await load("duel.yaml", { trials: 200, set: { "rules.ships.cog.hull": 70 } });
const results: Results = await run(study, { workers: 1 });
const wins: number | null = results.cells[0].metrics["raiders.win"].mean;
const page: string = (await render(results))["report.html"];
if (!wins || !page.includes(study.title)) throw new Error("The script got no report.");

const refusal = await load("missing.yaml").catch((error: unknown) => error);
if (!(refusal instanceof InputError && refusal.problems.length === 1)) throw new Error("The script got no refusal.");

export async function mistakes(): Promise<void> {
  // @ts-expect-error Trials are a number.
  await load("duel.yaml", { trials: "many" });
  // @ts-expect-error A file must be loaded first.
  await run("duel.yaml");
  // @ts-expect-error A mean may be null.
  results.cells[0].metrics.rounds.mean.toFixed();
  // @ts-expect-error A study keeps its workings to itself.
  study.prepared;
}
