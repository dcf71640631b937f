# The strongest fleet that a budget can buy.
title: What would a player build?
rulebook: seafaring
trials: 2000 # for each of the best few

fleets:
  navy: # your own design, for the search to beat
    tactic: ram
    ships:
      dromond: { archers: 20, marines: 40 }
  raiders:
    ships:
      longship: { archers: 30, marines: 90 }

search:
  fleet: navy
  budget: 30000 # gp
  against: [raiders] # or best, for the counter to each winner in turn
  choose:
    ships: [caravel, dromond, knarr, longship] # or all
    tactics: [ram, board, shoot]
