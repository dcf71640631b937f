import { rollOf } from "../../dice/roll.ts";
import { compileTable, type Table } from "../../dice/table.ts";
import { Attack } from "../../rules/attack.ts";
import type { Mishap } from "../../rules/sailing/crew-check.ts";
import type { Rules, Wind } from "../../rules/sailing/rules.ts";
import type { Band } from "../../rules/sailing/vessel-plan.ts";
import { limitsOf } from "../compile-fight.ts";
import { fireSizes } from "../compile-fire.ts";
import { mapOf } from "../document.ts";
import { onceABook } from "../once-a-book.ts";
import type { Setup } from "../setup.ts";
import type { Book } from "./book-schema.ts";
import { blowOf } from "./compile-weapons.ts";

const MINUTES_AN_HOUR = 60;

/** A rulebook under a set of rulings, with all that its vessels are compiled from. */
export interface CompiledBook {
  readonly book: Book;
  readonly rulings: Setup["rulings"];
  readonly rules: Rules;
  readonly winds: Readonly<Record<string, Wind>>;
  readonly windAfter: Readonly<Record<string, Table<Wind>>>;
  readonly bands: Readonly<Record<string, Band>>;
}

function compileEach<Written, Compiled>(
  section: Readonly<Record<string, Written>>,
  compile: (written: Written, name: string, index: number) => Compiled,
): Record<string, Compiled> {
  return mapOf(Object.entries(section).map(([name, written], index) => [name, compile(written, name, index)]));
}

function compileRules(book: Book, rulings: Setup["rulings"]): Rules {
  const { engagement, handling, attack, shooting } = book;
  const attackThat = (tells: number): Attack => new Attack(rollOf(attack.roll), attack.misses, attack.hits, tells);
  return {
    limits: limitsOf(book),
    watch: book.watches.hours * MINUTES_AN_HOUR,
    roundsAMinute: engagement["rounds-a-minute"],
    farBeyond: engagement.far.beyond,
    farMinutes: engagement.far.minutes,

    handling: rollOf(handling.roll),
    gainAPoint: rulings.chase === "speed" ? 0 : handling["a-point"],
    holdsFire: rulings.volleys === "passing",
    attack: attackThat(1),
    shot: attackThat(shooting.kills),
    blow: attackThat(book.melee.kills),
    mediumRange: shooting["medium-range"],
    longRange: shooting["long-range"],
    hullAc: shooting["hull-ac"],
    mastAc: shooting["mast-ac"],
    cover: shooting.cover,

    ram: blowOf(book, book.ram),
    rammedCheck: rulings["ram-check"] === "both",
    grappleCheck: rulings["grapple-check"] === "always",
    stormGrappleCheck: rulings["grapple-check"] !== "never",
    newFire: fireSizes(book.fire)(book.fire.sizes[0]),
    unfoughtFiresGrow: rulings["fire-spread"] === "unless-fought",
    repair: rollOf(book["repair-spell"].restores),
    mendsSinking: rulings["repair-magic"] === "in-time",
    losesHeart: rulings.morale === "threshold",
  };
}

export const compileBook: (book: Book, rulings: Setup["rulings"]) => CompiledBook = onceABook((book: Book, rulings) => {
  const ofRemaining = rulings.damage === "of-remaining";
  const mishaps = compileEach(
    book.mishaps,
    (mishap): Mishap => ({
      ...mishap,
      ofRemaining,
      harmless: !mishap.destroys && mishap.halts + mishap.damage === 0 && mishap.speed === 1,
    }),
  );
  const winds = compileEach(book.weather, ({ storm }, _, index): Wind => ({ index, storm }));
  return {
    book,
    rulings,
    rules: compileRules(book, rulings),
    winds,
    windAfter: compileEach(book["wind-after"], (table, name) =>
      compileTable(`wind-after.${name}`, table, (next) => winds[next]),
    ),
    bands: compileEach(book.crews, ({ handling }, name) => ({
      handling,
      check: compileTable(`crew-checks.${name}`, book["crew-checks"][name], (mishap) => mishaps[mishap]),
    })),
  };
});
