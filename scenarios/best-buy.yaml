# A matrix of fleets made to order. Each spends the same gold on one type, and picks its best tactic for each opponent.
title: Which warship is the best buy?
rulebook: seafaring
trials: 1000

matrix:
  ships: [caravel, drakkar, dromond, galleon, great-galley, knarr, longship]
  budget: 100000
  loadout: { archers: 25%, marines: 75% }
