# Every combination of some values, to see where the answer turns.
title: How many marines does a longship need?
rulebook: seafaring
trials: 20000 # for each cell

fleets:
  raiders:
    tactic: board
    ships:
      longship: { archers: 5, marines: 10 }
  traders:
    tactic: flee
    ships:
      cog: { archers: 5, bow: long-bow, arrows: fire, crew: veteran }
engagement: { range: 3000 }

# Any value has a dotted path, whether or not the file sets it. * stands for every key at its level.
sweep:
  fleets.raiders.ships.longship.marines: { from: 0, to: 60, step: 10 }
  conditions.weather: [light-breeze, strong-wind]
metric: raiders.score # a win, plus half a draw
