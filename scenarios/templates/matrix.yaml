# A round robin of ship types, at equal budgets.
title: Which ship is the best buy?
rulebook: seafaring
trials: 2000 # for each pair

# With fleets of your own, write `matrix: true` instead.
matrix:
  ships: [caravel, dromond, great-galley, longship] # or all
  budget: 100000 # gp; leave it out for one ship each
  loadout: { archers: 25%, marines: 75% } # shares of deck space
