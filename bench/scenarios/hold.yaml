title: A galley boards a galleon that holds its ground
rulebook: seafaring
fleets:
  corsairs: { tactic: board, ships: { great-galley: { archers: 15, marines: 35 } } }
  treasure: { tactic: hold, ships: { galleon: { archers: 30, marines: 20, engines: { light-ballista: 4 } } } }
engagement: { range: 2000 }
