import { InputError } from "../scenario/input-error.ts";

/** Like `map`, but it goes on past bad input and throws the faults together, once it has `most` or has tried all. */
export function gather<Item, Made>(items: readonly Item[], make: (item: Item) => Made, most = Infinity): Made[] {
  const made: Made[] = [];
  const problems = new Set<string>();
  for (const item of items) {
    try {
      made.push(make(item));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) problems.add(problem);
      if (problems.size >= most) break;
    }
  }
  if (problems.size > 0) throw new InputError(...problems);
  return made;
}
