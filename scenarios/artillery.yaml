# A sweep of two paths. A caravel with engines of one kind, at each stand-off, meets a caravel of longbows.
title: Which engine earns its place on deck?
rulebook: seafaring
trials: 5000

fleets:
  gunners:
    tactic: shoot
    ships:
      caravel: {}
  bowmen:
    tactic: shoot
    ships:
      caravel: { archers: 20, bow: long-bow }

sweep:
  # As many of each as 20 artillerists can work.
  fleets.gunners.ships.caravel.engines:
    - { light-ballista: 20 }
    - { medium-ballista: 10 }
    - { heavy-ballista: 5 }
    - { light-catapult: 20 }
    - { heavy-catapult: 4 }
    - { trebuchet: 2 }
    - { greek-fire: 10 }
  fleets.gunners.ships.caravel.stand-off: [20, 100, 200, 300]
