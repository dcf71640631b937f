import type { Runner } from "../run/runner.ts";
import { entriesOf } from "../scenario/document.ts";
import type { Place, Settings } from "../scenario/scenario.ts";
import type { Setup } from "../scenario/setup.ts";
import { type Fixture, fixturesOf } from "./fixtures.ts";
import { gather } from "./gather.ts";
import { playGroup } from "./play.ts";
import { overlay } from "./settings.ts";
import type { Findings, Layout, Session, StudyScenario } from "./study.ts";
import { axesOf, MOST_CELLS, pointsOf, tooManyCells } from "./sweep.ts";

// A sweep, variants and a matrix, in any combination. A plain run is the one with none of them.

/** One slip in a sweep can spoil thousands of cells. */
const MOST_FAULTS = 5;

/** The base has no name and changes nothing. */
interface Variant {
  readonly name: string | null;
  readonly settings: Settings;
}

/** One cell, perhaps with its tactics still to be chosen. */
interface Draft extends Fixture {
  readonly settings: Settings;
  readonly variant: string | null;
}

export function layOut(scenario: StudyScenario): Layout {
  const axes = axesOf(scenario);
  const named = entriesOf(scenario.studies.variants ?? {}).map(([name, settings]) => ({ name, settings }));
  const variants: Variant[] = [{ name: null, settings: {} }, ...named];
  const swept = axes.reduce((count, { values }) => count * values.length, variants.length);
  if (swept > MOST_CELLS) throw tooManyCells(scenario, ["sweep"], swept);

  function checkedGroupsAt(point: Settings): Draft[][] {
    const groups = groupsAt(scenario, point, variants);
    if (swept * groups.length > MOST_CELLS) throw tooManyCells(scenario, ["matrix"], swept * groups.length);
    return groups;
  }

  const groups = gather(pointsOf(axes), checkedGroupsAt, MOST_FAULTS).flat();
  const drafts = groups.flat();

  async function conduct(session: Session): Promise<Findings> {
    // Every cell's tactics are chosen before any is played, so that a stopped study is evenly filled.
    const settled = await Promise.all(
      groups.map((group) =>
        Promise.all(
          group.map(async (draft) => ({ ...draft, setup: await setupOf(draft, async () => session.runner) })),
        ),
      ),
    );
    const played = await Promise.all(
      settled.map((group) =>
        playGroup(session, group, { batched: group[0].fleets && [`${group[0].fleets[0]}.score`] }),
      ),
    );
    const matrices = scenario.studies.matrix ? (await import("./matrix.ts")).matricesOf(played) : undefined;
    return {
      played,
      fields: () => ({
        sweep: axes.length > 0 ? axes : undefined,
        variants: named.length > 0 ? named : undefined,
        matrices,
      }),
    };
  }

  return {
    cells: drafts.length,
    samples: samplesOf(drafts.map(({ setup }) => setup)),
    base: groups.length === 1 && !drafts[0].chooses ? drafts[0].setup : undefined,
    conduct,
    setupOf: (cell, runner) => setupOf(drafts[cell], runner),
  };
}

/** One group for each pair of a matrix, or else just one. */
function groupsAt(scenario: StudyScenario, point: Settings, variants: readonly Variant[]): Draft[][] {
  function draftsOf({ name, settings }: Variant): { blame: Place; drafts: Draft[] } {
    const blame = name === null ? ["sweep"] : ["variants", name];
    const fixtures = fixturesOf(scenario, overlay(point, settings), blame);
    return { blame, drafts: fixtures.map((fixture) => ({ ...fixture, settings: point, variant: name })) };
  }

  // A fault of the base would be repeated by every variant.
  const base = draftsOf(variants[0]);
  const others = gather(variants.slice(1), draftsOf);
  const shape = (drafts: Draft[]): string => JSON.stringify(drafts.map(({ fleets, setup }) => [fleets, !setup.voyage]));
  for (const { blame, drafts } of others) {
    if (shape(drafts) === shape(base.drafts)) continue;
    const rule = base.drafts[0].fleets
      ? "keep the matrix's entries as they are"
      : "stay an engagement or a voyage, as its base is";
    throw scenario.error(blame, `a variant must ${rule}, or there is nothing to compare`);
  }
  return base.drafts.map((draft, pair) => [draft, ...others.map(({ drafts }) => drafts[pair])]);
}

async function setupOf({ setup, chooses }: Draft, runner: () => Promise<Runner>): Promise<Setup> {
  if (!chooses) return setup;
  const { withBestTactics } = await import("./tactics.ts");
  return withBestTactics(await runner(), setup);
}

/** Cells of one rule set with the same fleets have the same metrics. */
function samplesOf(setups: readonly Setup[]): Setup[] {
  const samples = new Map<string, Setup>();
  for (const setup of setups) {
    const kind = JSON.stringify([setup.ruleSet, setup.fleets.map(({ name }) => name), !setup.voyage]);
    if (!samples.has(kind)) samples.set(kind, setup);
  }
  return [...samples.values()];
}
