# A sweep of orders between twin ships. Boarders leave a skeleton crew behind, but defenders fight with everyone.
title: Is it better to board or to be boarded?
rulebook: seafaring
trials: 10000

fleets:
  red:
    ships:
      dromond: { marines: 50 }
  blue:
    tactic: board
    ships:
      dromond: { marines: 50 }

sweep:
  fleets.red.tactic: [board, ram, hold]
  fleets.blue.ships.dromond.boarders: [spare-hands, all]
