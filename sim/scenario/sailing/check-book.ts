import { checkArmours, checkLookouts, checkRanges } from "../check-parts.ts";
import { faultsUnder } from "../layer.ts";
import type { Fault } from "../rule-set.ts";
import { checkVoyageBook } from "../voyage/book-schema.ts";
import { HOURS_A_DAY } from "../voyage/names.ts";
import type { Book } from "./book-schema.ts";
import { bandsOf } from "./muster.ts";

function checkBands(book: Book): Fault[] {
  return bandsOf(book).flatMap((band, at, bands) => {
    if (!Object.hasOwn(book["crew-checks"], band))
      return { keys: ["crews", band], message: `has no crew check; give it a table under crew-checks` };
    if (at === 0 || book.crews[bands[at - 1]].from < book.crews[band].from) return [];
    return { keys: ["crews", band, "from"], message: `starts at the same skill as ${bands[at - 1]}; move one of them` };
  });
}

function checkWatches(book: Book): Fault[] {
  const faults = ["strong-wind", "good-breeze"]
    .filter((wind) => !Object.hasOwn(book["wind-after"], wind))
    .map((wind) => ({ keys: ["wind-after"], message: `the after-storm ruling can read the ${wind} column; keep it` }));
  if (HOURS_A_DAY % book.watches.hours !== 0)
    faults.push({ keys: ["watches", "hours"], message: "a day must be a whole number of watches; try 4 or 6" });
  return faults;
}

export function checkBook(book: Book): Fault[] {
  return [
    ...(["bows", "engines"] as const).flatMap((section) =>
      Object.entries(book[section]).flatMap(([name, weapon]) => faultsUnder([section, name], checkRanges(weapon))),
    ),
    ...checkBands(book),
    ...checkWatches(book),
    ...checkVoyageBook(book),
    ...checkArmours(book.armours),
    ...checkLookouts(book),
  ];
}
