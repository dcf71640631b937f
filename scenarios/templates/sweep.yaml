# Every combination of some values, to see where the answer turns.
title: How many marines does a drakkar need?
rulebook: seafaring
trials: 20000 # for each cell

fleets:
  northmen:
    tactic: board
    ships:
      drakkar: { archers: 10, marines: 70 }
  empire:
    tactic: ram
    ships:
      dromond: { archers: 20, marines: 20, armour: leather }

# Any value has a dotted path, whether or not the file sets it. * stands for every key at its level.
sweep:
  fleets.northmen.ships.drakkar.marines: { from: 40, to: 140, step: 10 }
  fleets.empire.ships.dromond.crew: [average, veteran]
metric: northmen.score # a win, plus half a draw
