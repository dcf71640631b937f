# The ship prices at which equal budgets fight evenly.
title: What should these ships cost?
rulebook: seafaring

price:
  ships: [caravel, coaster, cog] # or all
  budget: { from: 100000, to: 200000 } # gp; a span, so that whole ships don't distort the prices
  loadout: { archers: 25%, marines: 75% } # shares of deck space
  anchor: caravel # keeps its list price
  extras: false # true also values troops, engines and a crew grade
