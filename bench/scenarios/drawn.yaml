title: A raid with everything drawn
rulebook: seafaring
fleets:
  raiders:
    tactic: cautious
    ships:
      longship: { archers: { roll: 2d6 }, marines: { roll: 3d6 }, crew: { pick: { average: 3, veteran: 1 } } }
  traders:
    tactic: { pick: { flee: 2, shoot: 1 } }
    ships:
      merchant: { type: { pick: { cog: 1, caravel: 1 } }, count: { roll: 1d2 }, archers: { roll: 1d4+1 } }
conditions: { weather: roll }
engagement: { range: { roll: 2d6 x 300 } }
tactics:
  cautious: [{ when: { hull: "< 60%" }, do: flee }, { do: board }]
