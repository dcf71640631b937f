import { memo } from "../dice/memo.ts";
import type { Setup } from "../scenario/setup.ts";

/** A setup as text, which crosses to a worker cheaply and can key a cache there. Many cells share one `book`. */
export interface Parcel {
  readonly book: string;
  readonly rest: string;
}

const BOOKS_KEPT = 64;

const bookText = memo(BOOKS_KEPT, (book: unknown) => JSON.stringify(book));
// A rulebook is compiled once for each object, so the same text must give the same object.
const bookFrom = memo(BOOKS_KEPT, (text: string): unknown => JSON.parse(text));

export function pack({ book, ...rest }: Setup): Parcel {
  return { book: bookText(book), rest: JSON.stringify(rest) };
}

export function unpack({ book, rest }: Parcel): Setup {
  return { ...JSON.parse(rest), book: bookFrom(book) };
}
