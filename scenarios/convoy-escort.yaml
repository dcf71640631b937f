# Fleets of mixed ships. Each variant adds an escort worth 9,000 to 10,000 gp, before wages, to four cogs.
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
      longship: { archers: 10, marines: 40 }

engagement: { range: 3000 }

variants:
  a caravel with fire arrows:
    fleets.convoy.ships.escort: { type: caravel, tactic: shoot, archers: 20, bow: long-bow, arrows: fire }
  a longship of marines:
    fleets.convoy.ships.escort: { type: longship, tactic: board, marines: 30 }
  three knarrs that ram:
    fleets.convoy.ships.escort: { type: knarr, count: 3, tactic: ram, marines: 8 }
