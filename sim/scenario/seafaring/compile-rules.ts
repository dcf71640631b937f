import { binomialOf } from "../../dice/binomial.ts";
import { memo } from "../../dice/memo.ts";
import { type Roll, rollOf } from "../../dice/roll.ts";
import { compileTable } from "../../dice/table.ts";
import { Attack } from "../../rules/attack.ts";
import { NEVER } from "../../rules/combatant.ts";
import {
  type Band,
  Boarding,
  type BoardingResult,
  type MoraleDice,
  type MoraleStep,
  type Rules,
  SHOT,
} from "../../rules/seafaring/rules.ts";
import { limitsOf } from "../compile-fight.ts";
import { fireSizes } from "../compile-fire.ts";
import { onceABook } from "../once-a-book.ts";
import type { Setup } from "../setup.ts";
import type { BoardingRow, Book } from "./book-schema.ts";
import { EffectCompiler } from "./compile-effects.ts";
import { endurance } from "./endurance.ts";

/** A rulebook under a set of rulings, with all that its ships are compiled from. */
export interface CompiledBook {
  readonly book: Book;
  readonly rulings: Setup["rulings"];
  readonly rules: Rules;
  readonly compiler: EffectCompiler;
  /** How long rowers last, by their free checks. */
  enduranceWith(freeChecks: number): Roll;
}

const GRAPPLES = { repulsed: Boarding.Repulsed, partial: Boarding.Partial, full: Boarding.Full };

function boardingResult(row: BoardingRow): BoardingResult {
  return typeof row === "number" ? { grapple: Boarding.Full, crossing: row } : { grapple: GRAPPLES[row], crossing: 0 };
}

function compileBands({ close, middle, far }: Book["bands"], stops: boolean): Pick<Rules, "close" | "middle" | "far"> {
  const band = ({ minutes, yards }: typeof far, upTo: number, edge: number, isClose: boolean): Band => ({
    upTo,
    minutes,
    yards,
    edge: stops ? edge : 0,
    close: isClose,
  });
  return {
    close: band(close, close["up-to"], 0, true),
    middle: band(middle, middle["up-to"], close["up-to"], false),
    far: band(far, NEVER, middle["up-to"], false),
  };
}

function compileMorale({ morale }: Book, compiler: EffectCompiler): MoraleDice {
  const rising = (steps: readonly MoraleStep[]): MoraleStep[] => steps.toSorted((a, b) => a.from - b.from);
  return {
    table: compiler.table("morale"),
    hullLost: rising(morale["hull-lost"]),
    peopleLost: rising(morale["people-lost"]),
    outnumbered: rising(morale.outnumbered),
    captain: morale.captain,
    captainSlain: morale["captain-slain"],
    onFire: morale["on-fire"],
  };
}

function compileRules(book: Book, rulings: Setup["rulings"], compiler: EffectCompiler): Rules {
  const { engagement, chase, fatigue, emergency, attack, shooting, evasion, melee, tables } = book;
  const bands = compileBands(book.bands, rulings["band-edge"] === "stop");
  return {
    limits: limitsOf(book),
    close: bands.close,
    middle: bands.middle,
    far: bands.far,

    double: chase.double,
    chaseEdge: chase.edge,
    won: chase.won,
    doubled: chase.doubled,
    tieGain: rollOf(chase.tie),
    speedCounts: rulings["chase-gain"] === "dice-and-speed",

    fatiguePenalty: fatigue.penalty,
    fatigueByMinutes: rulings["fatigue-clock"] === "minutes",
    strain: compiler.table("strain"),
    strainInterval: emergency.interval,
    mostEmergency: emergency["most-minutes"],

    attack: new Attack(rollOf(attack.roll), attack.misses, attack.hits),
    volley: shooting.volley * SHOT,
    incendiaryAc: shooting["incendiary-ac"],
    dropsShots: rulings["spare-shots"] === "drop",
    coverRolls: rulings["volley-hits"] === "ten" ? shooting.volley : 1,
    artillery: compiler.table("artillery"),
    fireSize: compileTable("tables.fire-size", tables["fire-size"], fireSizes(book.fire)),
    fireByMinutes: rulings["fire-clock"] === "minutes",

    evasionEdge: evasion.edge,
    evadedOnTie: evasion.tie,
    evaded: evasion.beaten,
    evadedByDouble: evasion.doubled,
    doublingBonus: evasion["attacker-doubled"],
    evasionHitsTable: rulings["evasion-penalty"] === "table",
    ram: compiler.table("ram"),
    boarding: compileTable("tables.boarding", tables.boarding, boardingResult),
    menAPoint: book.boarding["men-a-point"],
    crossesAtOnce: rulings.crossing === "at-once",
    blow: new Attack(rollOf(attack.roll), attack.misses, attack.hits, melee.kills),

    seaworthinessRoll: rollOf(book.seaworthiness.roll),
    proficiencyRoll: rollOf(book.proficiency.roll),
    seamanshipBonus: Math.round(book.seaworthiness.seamanship),
    drowning: binomialOf(1 - engagement.rescued),
    moraleDice: rulings.morale === "dice" ? compileMorale(book, compiler) : null,
  };
}

export const compileBook: (book: Book, rulings: Setup["rulings"]) => CompiledBook = onceABook((book: Book, rulings) => {
  const compiler = new EffectCompiler(book, rulings);
  return {
    book,
    rulings,
    compiler,
    rules: compileRules(book, rulings, compiler),
    enduranceWith: memo(100, (free: number) => endurance(book, free)),
  };
});
