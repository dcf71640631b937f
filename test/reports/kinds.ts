export const DUEL = {
  title: "Fire arrows against plain ones",
  rulebook: "seafaring",
  trials: 200,
  fleets: {
    burners: { tactic: "shoot", ships: { caravel: { archers: 10, arrows: "fire" } } },
    bowmen: { tactic: "shoot", ships: { caravel: { archers: 20 } } },
  },
};

export const ARCHERS = "fleets.burners.ships.caravel.archers";
const RANGES = { "engagement.range": [200, 1500] };
const VARIANTS = { "few bowmen": { "fleets.bowmen.ships.caravel.archers": 5 }, idle: { "rules.ships.knarr.hull": 9 } };
const ORDER = { ships: ["cog", "caravel", "longship"], loadout: { marines: "75%" }, tactic: "board" };
const MATRIX = { rulebook: "seafaring", trials: 64, matrix: ORDER };
const SEARCH = { budget: 15_000, choose: { ships: ["cog", "knarr"], tactics: ["board"] } };

const CONVOY = {
  rulebook: "seafaring",
  trials: 200,
  fleets: { convoy: { ships: { cog: { count: 3 } } }, raiders: { ships: { longship: { marines: 30 } } } },
  voyage: { miles: 500, cargo: { tons: 80, cost: 50, sells: 70 }, encounters: { pirate: { fight: "raiders" } } },
};
const PASSAGE = {
  rulebook: "sailing",
  trials: 200,
  fleets: { traders: { ships: { caravel: {} } } },
  voyage: { miles: 1000 },
};

/** A brief scenario for every kind of report. */
export const KINDS = {
  duel: DUEL,
  "sweep-of-a-number": { ...DUEL, sweep: { [ARCHERS]: [2, 6, 10, 14, 18] } },
  "sweep-of-a-choice": { ...DUEL, sweep: { "fleets.burners.ships.caravel.arrows": ["plain", "fire"] } },
  "sweep-of-two": { ...DUEL, trials: 50, sweep: { [ARCHERS]: [2, 10, 18], ...RANGES } },
  "sweep-of-three": {
    ...DUEL,
    trials: 20,
    sweep: { [ARCHERS]: [2, 10, 18], "rules.ships.caravel.hull": [30, 50, 70, 90], "rulings.morale": ["dice", "none"] },
  },
  variants: { ...DUEL, variants: VARIANTS },
  "sweep-and-variants": { ...DUEL, sweep: { [ARCHERS]: [2, 6, 10] }, variants: VARIANTS },
  audit: { ...DUEL, audit: "rulings" },
  solve: { ...DUEL, solve: { vary: { [ARCHERS]: { from: 0, to: 20 } }, until: { "burners.score": "50%" } } },
  "solve-of-two": {
    ...DUEL,
    solve: { vary: { [ARCHERS]: [2, 10, 18], ...RANGES }, until: { "burners.score": "50%", rounds: 20 } },
  },
  sensitivity: {
    ...DUEL,
    sensitivity: { vary: { [ARCHERS]: { from: 2, to: 18 }, "rulings.morale": ["dice", "none"] } },
  },
  gate: { ...DUEL, expect: { "burners.score": { max: "20%" }, rounds: { min: 2 } } },
  voyage: CONVOY,
  "voyage-sweep": { ...PASSAGE, metric: "traders.days", sweep: { "voyage.miles": [200, 600, 1000] } },
  price: {
    ...MATRIX,
    matrix: undefined,
    price: { ...ORDER, ships: ["cog", "coaster"], budget: 45_000, extras: false },
  },
  search: { ...DUEL, trials: 40, search: SEARCH },
  counters: { ...DUEL, trials: 40, search: { ...SEARCH, against: "best" } },
  matrix: MATRIX,
  "sweep-and-matrix": { ...MATRIX, sweep: RANGES },
  "matrix-and-variants": { ...MATRIX, variants: { roomy: { "rules.ships.cog.deck-space": 12 } } },
};

export const AWKWARD_NAMES = ["</script><img src=x>", "a.b", "=SUM(1)", "Þórr's 船", "constructor", "2"];

/** The awkward names as fleets and the title. */
export const AWKWARD = {
  title: AWKWARD_NAMES[0],
  rulebook: "seafaring",
  trials: 40,
  matrix: true,
  fleets: Object.fromEntries(AWKWARD_NAMES.map((name, at) => [name, { ships: { caravel: { marines: at * 3 } } }])),
};
