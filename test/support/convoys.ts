/** One busy voyage that both rulebooks can play: legs, a port, shelter, trade, stores, draws, checks and fights. */
export function convoyUnder(rulebook, cog = {}) {
  return {
    rulebook,
    fleets: {
      convoy: {
        tactic: "flee",
        ships: {
          cog: { type: { seafaring: "cog", sailing: "large-cog" }, count: { roll: "1d3" }, archers: 5, ...cog },
          escort: { type: "caravel", tactic: "shoot", archers: 10, arrows: "fire", cargo: 0 },
        },
      },
      raiders: {
        ships: { raider: { type: { seafaring: "longship", sailing: "carrack" }, marines: { roll: "2d10" } } },
      },
      rammers: { tactic: "ram", ships: { rammer: { type: { seafaring: "dromond", sailing: "caravel" } } } },
    },
    voyage: {
      legs: [{ miles: { roll: "2d6 x 30" }, waters: "harbour", season: "winter", port: { days: 7 } }, { miles: 200 }],
      cargo: { tons: { pick: [60, 80] }, cost: 50, sells: { roll: "2d6 x 10" } },
      passengers: { hold: 2, cabin: 1 },
      stores: 4,
      shelter: "storm",
      encounters: { pirate: { fight: { pick: ["raiders", "rammers"] }, range: 300, chance: "80%" }, shoal: "check" },
    },
  };
}
