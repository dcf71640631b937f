/** A value drawn anew for each trial. A pick lists each value with its weight. */
export type Draw<Value> = { readonly roll: string } | { readonly pick: readonly (readonly [Value, number])[] };

/** `Spec` once every draw in it has been made. */
export type Settled<Spec> = Spec extends { roll: string } | { pick: unknown }
  ? never
  : Spec extends object
    ? { [Key in keyof Spec]: Settled<Spec[Key]> }
    : Spec;

export type Order = "board" | "ram" | "shoot" | "flee" | "hold";
export type Targeting = "nearest" | "weakest" | "richest" | "spread";
export type Gauge = "hull" | "crippling" | "people" | "fires" | "tired";

/** One test in a tactic's `when`. `hull: "< 60%"` has the value 60 and `percent`; true is 1 and false is 0. */
export interface Comparison {
  readonly is: "<" | "<=" | "=" | "!=" | ">=" | ">";
  readonly value: number;
  readonly percent: boolean;
}

export interface TacticLine {
  readonly when?: Partial<Record<"range" | "round" | "minutes" | "grappled" | Gauge | `enemy-${Gauge}`, Comparison>>;
  readonly do: Order;
}

/** What every rulebook's ships have. A ship's `tactic` and `target` override its fleet's. */
export interface ShipSetup {
  readonly type: string | Draw<string>;
  readonly count: number | Draw<number>;
  readonly tactic?: string | Draw<string>;
  readonly target?: Targeting | Draw<Targeting>;
}

export interface FleetSetup<Ship extends ShipSetup = ShipSetup> {
  readonly name: string;
  readonly tactic: string | Draw<string>;
  readonly target: Targeting | Draw<Targeting>;
  readonly ships: readonly (Ship & { readonly name: string })[];
}

export interface ConditionsSetup {
  /** A key of the rulebook's `weather`, or `roll`. */
  readonly weather: string | Draw<string>;
  readonly season: string | Draw<string>;
  readonly waters: string | Draw<string>;
}

export interface EngagementSetup {
  /** Yards. */
  readonly range: number | Draw<number>;
  readonly escape: "win" | "draw" | Draw<"win" | "draw">;
  /** The lookout's height in feet, which sets the horizon. By default the rulebook's deck. */
  readonly lookout?: number | Draw<number>;
}

/**
 * One cell of a scenario, valid and whole: params are filled in, overrides and defaults applied, and every name is
 * an exact key of the rulebook. It is plain data, so it can be hashed and sent to a worker.
 */
export interface Setup<Book = unknown, Ship extends ShipSetup = ShipSetup, Voyage = unknown> {
  /** The rule set that plays it: `seafaring` or `sailing`. */
  readonly ruleSet: string;
  /** The rulebook with the house rules applied. Cells with the same rules share the object, to compile it once. */
  readonly book: Book;
  /** Every ruling of the rule set, with the choice in force. */
  readonly rulings: Readonly<Record<string, string>>;
  readonly tactics: Readonly<Record<string, readonly TacticLine[]>>;
  readonly seed: number;
  /** An engagement has exactly two. */
  readonly fleets: readonly FleetSetup<Ship>[];
  readonly conditions: ConditionsSetup;
  /** Exactly one of `engagement` and `voyage` is set. */
  readonly engagement?: EngagementSetup;
  readonly voyage?: Voyage;
}
