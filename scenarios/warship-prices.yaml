# The longship has half as much deck again as the dromond, for two thirds of its price.
title: What should Seafaring's warships cost?
rulebook: seafaring

price:
  ships: [dromond, longship, drakkar, great-galley, caravel]
  budget: { from: 150000, to: 300000 }
  loadout: { archers: 25%, marines: 75% }
  anchor: dromond
