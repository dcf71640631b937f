import type { Studies } from "./keys.ts";
import type { Layout, Study, StudyScenario } from "./study.ts";

interface Listing {
  /** The scenario keys that call for it. These combine with each other, and with no other study's. */
  readonly keys: readonly (keyof Studies)[];
  load(): Promise<Study>;
}

/** The first also plays a scenario that calls for no study. */
const studies: readonly Listing[] = [
  { keys: ["sweep", "variants", "matrix"], load: () => import("./batch.ts") },
  { keys: ["audit"], load: () => import("./audit.ts") },
  { keys: ["solve"], load: () => import("./solve/solve.ts") },
  { keys: ["sensitivity"], load: () => import("./sensitivity/sensitivity.ts") },
  { keys: ["price"], load: () => import("./price/price.ts") },
  { keys: ["search"], load: () => import("./search/search.ts") },
];

/** Lays out whichever study the scenario calls for. */
export async function layOut(scenario: StudyScenario): Promise<Layout> {
  const called = studies.flatMap((study) => {
    const key = study.keys.find((name) => scenario.studies[name]);
    return key ? [{ study, key }] : [];
  });
  if (called.length > 1) {
    const [{ key: first }, { key: second }] = called;
    const fix = `give each a scenario of its own, or add --set ${first}=null`;
    throw scenario.error([second], `${second} can't be combined with ${first}; ${fix}`);
  }
  const study = await (called[0]?.study ?? studies[0]).load();
  return study.layOut(scenario);
}
