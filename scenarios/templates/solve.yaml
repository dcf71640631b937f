# The value that brings a metric to a target.
title: How many fire archers make this even?
rulebook: seafaring

fleets:
  burners:
    tactic: shoot
    ships:
      caravel: { archers: 10, arrows: fire }
  bowmen:
    tactic: shoot
    ships:
      caravel: { archers: 20 }

solve:
  vary: # a span or a list of choices; with several paths, it finds the smallest change
    fleets.burners.ships.caravel.archers: { from: 0, to: 20 }
  until: # one target or several, on any metrics
    burners.score: 50%
