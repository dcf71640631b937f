# A convoy's passage: how often it arrives, how late, and at what profit.
title: Three cogs cross in autumn
rulebook: seafaring

fleets:
  convoy:
    tactic: flee
    ships:
      cog: { count: 3, archers: 5, seamanship: 13 }

conditions: { season: autumn, waters: coastal } # the weather is rolled, unless you name one

voyage:
  miles: 250 # or `days: 14`, or `legs: [{ miles: 120, port: { days: 7 } }, { miles: 300, waters: open-sea }]`
  cargo: { tons: 80, cost: 50, sells: 70 } # for each ship; gp a ton
  passengers: { hold: 4, cabin: 2 }
  shelter: storm # near a coast, lie at anchor in this weather or worse
