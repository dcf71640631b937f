import type { Chart } from "../../dice/chart.ts";
import type { Drawn } from "../../dice/drawn.ts";
import { oddsOf } from "../../dice/odds.ts";
import { NEVER } from "../../rules/combatant.ts";
import type { Foe, Leg, Play, Route, Sea, VoyageRules, Voyager } from "../../rules/voyage/route.ts";
import { drawnFrom } from "../draws.ts";
import type { ConditionsSetup, Settled, Setup } from "../setup.ts";
import type { VoyageSetup } from "../voyage-schema.ts";
import type { VoyageBook } from "./book-schema.ts";
import { onceARecipe } from "./once-a-recipe.ts";

export type Conditions = Settled<ConditionsSetup>;

/** What a rule set says about the waters on a route. */
export interface Chartroom<Waters extends Sea> {
  readonly rules: VoyageRules;
  /** The mildest weather that is a storm. */
  readonly storm: number;
  sea(conditions: Conditions): Waters;
}

export function sharedRules(book: VoyageBook, rulings: Setup["rulings"], turnsADay: number): VoyageRules {
  return {
    turnsADay,
    weathers: Object.keys(book.weather).length,
    encounters: Object.keys(book.encounters).length,
    refitDays: book.voyage["refit-days"],
    needsStores: rulings["out-of-stores"] === "fails",
    turnsBack: rulings.defeat === "turn-back",
  };
}

/** The weather that can come, worst first. The chart has a column for each kind, and last one for the first turn. */
export function weatherReached({ columns }: Chart, weatherOf: (result: number) => number): number[] {
  const after = (column: number): number[] => columns[column].outcomes.map(({ result }) => weatherOf(result));
  const reached = new Set(after(columns.length - 1));
  for (const weather of reached) for (const next of after(weather)) reached.add(next);
  return [...reached].sort((a, b) => b - a);
}

/** The route for whatever each trial draws. `foes` has an entry for each kind of encounter that is fought. */
export function drawnRoute<Ship extends Voyager, Waters extends Sea>(
  setup: Setup<VoyageBook>,
  { rules, storm, sea }: Chartroom<Waters>,
  scene: (conditions: Conditions) => () => void,
  foes: ReadonlyMap<string, Foe<Ship>>,
): Drawn<Route<Ship, Waters>> {
  const { book } = setup;
  const { miles, days, legs, shelter, aimless, encounters } = setup.voyage as VoyageSetup;
  const weathers = Object.keys(book.weather);
  const kinds = Object.keys(book.encounters);
  const scenesIn = onceARecipe((conditions: Conditions) =>
    weathers.map((weather) => scene({ ...conditions, weather })),
  );
  const plays = kinds.map((kind) => {
    const how = Object.hasOwn(encounters, kind) ? encounters[kind] : null;
    return how === null
      ? null
      : how === "check"
        ? { chance: 1, times: NEVER }
        : { chance: how.chance, times: how.times };
  });

  return drawnFrom({ conditions: setup.conditions, miles, days, legs, shelter, aimless, plays }, (drawn) => {
    const stages: NonNullable<typeof drawn.legs> = drawn.legs ?? [{ miles: drawn.miles ?? Infinity }];
    const sheltersFrom =
      drawn.shelter === undefined
        ? NEVER
        : weathers.includes(drawn.shelter)
          ? weathers.indexOf(drawn.shelter)
          : storm < 0
            ? NEVER
            : storm;
    const route = stages.map((stage, at): Leg<Waters> => {
      const { weather, season, waters } = drawn.conditions;
      const conditions = { weather, season: stage.season ?? season, waters: stage.waters ?? waters };
      const here = sea(conditions);
      const scenes = foes.size > 0 ? scenesIn(conditions) : [];
      const last = at === stages.length - 1;
      return {
        miles: stage.miles,
        sea: here,
        sheltersFrom: here.nearLand ? sheltersFrom : NEVER,
        port: last || stage.port !== undefined,
        stay: last ? 0 : (stage.port?.days ?? 0),
        setScene: (kind) => scenes[kind](),
      };
    });
    const inPort = route.reduce((sum, { stay }) => sum + stay, 0);
    const played = drawn.plays.map(
      (play, kind): Play<Ship> | null =>
        play && { foe: foes.get(kinds[kind]) ?? null, odds: oddsOf(play.chance), times: play.times ?? NEVER },
    );
    return {
      legs: route,
      timed: drawn.days !== undefined,
      turns: (drawn.days ?? book.voyage["time-limit"] + inPort) * rules.turnsADay,
      aimless: drawn.aimless,
      plays: played,
      playsAny: played.some((play) => play !== null),
    };
  });
}
