# Fleets of mixed ships. Each variant spends about 15,000 gp on keeping four cogs from two longships.
title: Which escort saves a convoy?
rulebook: seafaring
trials: 10000

fleets:
  convoy:
    tactic: flee
    ships:
      cog: { count: 4, archers: 5 }
  raiders:
    target: richest
    ships:
      longship: { count: 2, archers: 10, marines: 20 }

engagement: { range: 3000 }

variants:
  a caravel with fire arrows:
    fleets.convoy.ships.escort: { type: caravel, tactic: shoot, archers: 20, bow: long-bow, arrows: fire }
  a longship of marines:
    fleets.convoy.ships.escort: { type: longship, tactic: board, marines: 30 }
  three knarrs that ram:
    fleets.convoy.ships.escort: { type: knarr, count: 3, tactic: ram, marines: 8 }
