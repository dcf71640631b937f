title: Pirates under Sailing
rulebook: sailing
fleets:
  pirates: { tactic: board, ships: { caravel: { archers: 5, marines: 5 } } }
  traders: { tactic: flee, ships: { small-cog: { archers: 10 } } }
engagement: { range: 600 }
