import type { Book } from "./book-schema.ts";
import type { Step } from "./effects-schema.ts";

export const OWN_ROWS = ["fire-size", "boarding"];

/** Each step, with all the steps nested in it. */
export function allSteps(steps: readonly Step[] = []): Step[] {
  return steps.flatMap((step) => [
    step,
    ...[step.check?.fail, step.check?.pass, step.then, step.else, step.attacker].flatMap(allSteps),
  ]);
}

export function stepsOfTable(book: Book, name: string): Step[] {
  return OWN_ROWS.includes(name) ? [] : Object.values(book.tables[name].rows).flatMap(allSteps);
}

/** The tables that these steps roll on, against ships of these defence classes. */
export function tablesRolled(book: Book, steps: readonly Step[], classes: readonly string[]): string[] {
  return steps.flatMap(({ roll, fire }) => [
    ...(fire ? ["fire-size"] : []),
    ...(roll === "cover" || roll === "ignition"
      ? classes.map((name) => book["defence-classes"][name][roll])
      : roll
        ? [roll]
        : []),
  ]);
}

/** The tables that rolling on `first` can lead to. One of `first` is among them only if the rolls come back to it. */
export function tablesReached(book: Book, first: readonly string[], classes: readonly string[]): Set<string> {
  const next = (name: string): string[] => tablesRolled(book, stepsOfTable(book, name), classes);
  const reached = new Set(first.flatMap(next));
  for (const name of reached) for (const further of next(name)) reached.add(further);
  return reached;
}
