import { memo } from "../dice/memo.ts";
import type { Setup } from "./setup.ts";

type Rulings = Setup["rulings"];

/** Compiles a rulebook under a set of rulings once, however many cells share them. */
export function onceABook<Book extends object, Compiled>(
  compile: (book: Book, rulings: Rulings) => Compiled,
): (book: Book, rulings: Rulings) => Compiled {
  const known = new WeakMap<Book, (rulings: string) => Compiled>();
  return (book, rulings) => {
    const under = known.get(book) ?? memo(64, (written: string) => compile(book, JSON.parse(written)));
    known.set(book, under);
    return under(JSON.stringify(rulings));
  };
}
