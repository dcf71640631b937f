# Which values an answer depends on, alone and together.
title: What decides a duel of fire arrows?
rulebook: seafaring
trials: 20000 # for each bar of the tornado

fleets:
  burners:
    tactic: shoot
    ships:
      caravel: { archers: 10, arrows: fire }
  bowmen:
    tactic: shoot
    ships:
      caravel: { archers: 20 }

sensitivity:
  vary: # or `vary: all`, to screen every number that the scenario touches
    fleets.burners.ships.caravel.archers: { from: 6, to: 14 }
    rules.ships.caravel.hull: { from: 40, to: 70 }
    conditions.weather: [light-breeze, strong-wind]
metric: burners.score
