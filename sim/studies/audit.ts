import type { Cell, Results } from "../results/format.ts";
import { ruleSetNamed } from "../scenario/rule-sets.ts";
import { playGroup } from "./play.ts";
import type { Layout, StudyCell, StudyScenario } from "./study.ts";

interface Flip {
  readonly ruling: string;
  readonly from: string;
  readonly to: string;
}

/** Plays every other choice of each ruling that can touch the scenario, as a variant. */
export function layOut(scenario: StudyScenario): Layout {
  const base = scenario.setup();
  const flips = Object.entries(ruleSetNamed(base.ruleSet).rulings)
    .filter(([, ruling]) => ruling.touches(base))
    .flatMap(([ruling, { choices }]) => Object.keys(choices).map((to) => ({ ruling, from: base.rulings[ruling], to })))
    .filter(({ from, to }) => from !== to);
  const group: StudyCell[] = [
    { settings: {}, variant: null, setup: base },
    ...flips.map(({ ruling, to }) => ({
      settings: {},
      variant: `${ruling}: ${to}`,
      setup: scenario.setup({ [`rulings.${ruling}`]: to }, { blame: ["audit"] }),
    })),
  ];
  return {
    cells: group.length,
    samples: [base],
    base,
    conduct: async (session) => ({
      played: [await playGroup(session, group)],
      fields: (cells) => ({ audit: ranked(flips, cells, session.metric) }),
    }),
    setupOf: async (cell) => group[cell].setup,
  };
}

function ranked(flips: readonly Flip[], cells: readonly Cell[], metric: string): Results["audit"] {
  return flips
    .flatMap((flip, at) => {
      const difference = cells[at + 1].metrics[metric]?.difference;
      return difference ? [{ ...flip, cell: at + 1, difference }] : [];
    })
    .sort((a, b) => Math.abs(b.difference.mean) - Math.abs(a.difference.mean));
}
