import { asMap, type Document, keysOf } from "../scenario/document.ts";
import type { Place, Settings } from "../scenario/scenario.ts";
import type { Setup } from "../scenario/setup.ts";
import { gather } from "./gather.ts";
import type { Order } from "./keys.ts";
import { BUDGET_SETTINGS, countFor, designsFor, matchup, namesAmong, type Yard } from "./made-to-order.ts";
import { sectionOf } from "./settings.ts";
import type { StudyScenario } from "./study.ts";

const MOST_ENTRIES = 64;

export interface Fixture {
  readonly setup: Setup;
  /** The pair that meets, in a matrix. */
  readonly fleets?: string[];
  /** Whether the fleets have yet to choose their tactics. */
  readonly chooses?: boolean;
}

/** Every pair of the scenario's matrix under these settings, or its one cell if it has no matrix. */
export function fixturesOf(whole: StudyScenario, settings: Settings, blame: Place): Fixture[] {
  if (!whole.studies.matrix) return [{ setup: whole.setup(settings, { blame }) }];
  const scenario = whole.with(settings, blame);
  const { matrix } = scenario.studies;
  if (!matrix) throw whole.error(blame, "the matrix can't be switched off for some cells only");
  if (scenario.valueAt(["voyage"])) {
    throw scenario.error(["matrix"], "matrix can't be combined with voyage, since it compares fleets in engagements");
  }
  if (matrix !== true && !Array.isArray(matrix)) {
    const idle = Object.keys(settings).find((path) => sectionOf(path) === "fleets");
    if (idle) throw whole.error([...blame, idle], "this matrix makes its own fleets; change them by matrix.loadout");
    return madeToOrder({ scenario, place: ["matrix"] }, matrix);
  }
  const known = keysOf(asMap(scenario.valueAt(["fleets"])));
  const names = matrix === true ? known : namesAmong(scenario, matrix, known, ["matrix"]);
  return pairsOf(scenario, names).map((fleets) => ({ fleets, setup: scenario.setup({}, { fleets }) }));
}

function madeToOrder(yard: Yard, order: Order): Fixture[] {
  const { budget, tactic } = order;
  const fleets = gather(designsFor(yard, order), (design): [string, Document] => {
    const count = budget === undefined ? 1 : countFor(yard, design, budget);
    return [design.type, { ...(tactic && { tactic }), ships: { [design.type]: { ...design.ship, count } } }];
  });
  return pairsOf(yard.scenario, fleets).map((pair) => ({
    fleets: pair.map(([name]) => name),
    setup: matchup(yard, pair, budget === undefined ? {} : BUDGET_SETTINGS),
    chooses: tactic === undefined,
  }));
}

function pairsOf<Entry>(scenario: StudyScenario, entries: readonly Entry[]): Entry[][] {
  if (entries.length < 2) throw scenario.error(["matrix"], "a matrix needs at least two fleets or types of ship");
  if (entries.length > MOST_ENTRIES) {
    throw scenario.error(
      ["matrix"],
      `a matrix may have at most ${MOST_ENTRIES} entries, and this has ${entries.length}`,
    );
  }
  return entries.flatMap((first, at) => entries.slice(at + 1).map((second) => [first, second]));
}
