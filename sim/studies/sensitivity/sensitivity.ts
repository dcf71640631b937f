import { grouped } from "../../words/numbers.ts";
import { checkReach, type Dial, dialsOf } from "../dials.ts";
import { plannedTrials } from "../looks.ts";
import { playGroup } from "../play.ts";
import type { Findings, Layout, Session, StudyCell, StudyScenario } from "../study.ts";
import { everyNumber, legalTogether } from "./every-number.ts";
import { designFor, indicesOf } from "./indices.ts";
import { changesOf, screen, screeningSize, swingsOf, widthOf } from "./tornado.ts";

const VARY = ["sensitivity", "vary"];
/** More paths than this are screened, and only this many go further. */
const MOST_PATHS = 8;

/** A tornado, whose cells are the base and each path at its extremes, and then Sobol's indices. */
export function layOut(scenario: StudyScenario): Layout {
  const { vary = {} } = scenario.studies.sensitivity ?? {};
  const base: StudyCell = { settings: {}, variant: null, setup: scenario.setup() };
  const dials = vary === "all" ? everyNumber(scenario, base.setup) : dialsOf(scenario, vary, VARY);
  if (vary !== "all") checkReach(scenario, dials, VARY);
  const changes = changesOf(scenario, dials);
  const trials = plannedTrials(scenario);
  const screens = vary === "all" || dials.length > MOST_PATHS;

  async function conduct(session: Session): Promise<Findings> {
    const { swings: screened, trials: screening } = await screen(session, screens ? changes : [], trials);
    // A path that changed no trial at all has not earned a place, unless the designer named it.
    const ranked = screened
      .filter((swing) => vary !== "all" || widthOf(swing) > 0)
      .flatMap(({ path }) => dials.filter((dial) => dial.path === path));
    const together: Dial[] =
      vary === "all" ? legalTogether(scenario, ranked, MOST_PATHS) : screens ? ranked.slice(0, MOST_PATHS) : dials;
    const leaders = new Set([...together, ...ranked.slice(0, MOST_PATHS)].map(({ path }) => path));
    const leading = changes.filter(({ dial }) => leaders.has(dial.path));
    const design = designFor(together.length, trials);
    const shares = await indicesOf(session, together, design);
    return {
      played: [await playGroup(session, [base, ...leading])],
      fields: ([, ...cells]) => ({
        sensitivity: {
          tornado: swingsOf(
            leading,
            cells.map(({ metrics }) => metrics[session.metric]?.difference),
          ),
          screened: screened.filter(({ path }) => !leaders.has(path)),
          ...shares,
          trials: screening + design.trials,
        },
      }),
    };
  }

  const cells = [base, ...changes];
  const layout = { cells: cells.length, samples: [base.setup], base: base.setup, conduct };
  if (!screens) {
    return { ...layout, besides: designFor(dials.length, trials).trials, setupOf: async (cell) => cells[cell].setup };
  }
  const about =
    screeningSize(changes.length, trials) + (2 * MOST_PATHS + 1) * trials + designFor(MOST_PATHS, trials).trials;
  const adaptive = `${dials.length} paths to screen, and about ${grouped(Number(about.toPrecision(2)))} trials in all`;
  return { ...layout, adaptive };
}
