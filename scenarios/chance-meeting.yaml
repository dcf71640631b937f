# Draws and precision. Each trial rolls its own pirates, weather and range, and the run stops when every rate is known.
title: How dangerous is a random pirate to a caravel?
rulebook: seafaring
precision: 0.25%

fleets:
  traders:
    tactic: flee
    ships:
      caravel: { archers: 10, marines: 10, bow: long-bow }
  pirates:
    ships:
      pirate:
        type: { pick: { longship: 3, caravel: 2, dromond: 1 } }
        crew: { pick: { green: 1, average: 2, veteran: 1 } }
        archers: { roll: 2d4 }
        marines: { roll: 2d6 }

conditions: { weather: roll }
engagement: { range: { roll: 2d6 x 300 } }
