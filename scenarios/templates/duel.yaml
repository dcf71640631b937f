# One ship against another.
title: A longship runs down a cog
rulebook: seafaring # `seatrial rules seafaring` shows its ships and tables
seed: 1 # the same seed gives the same results
trials: 100000

fleets:
  raiders:
    tactic: board # or ram, shoot, flee, hold
    ships:
      longship: { archers: 5, marines: 10 } # the name is the ship's type
  traders:
    tactic: flee
    ships:
      cog: { archers: 5, bow: long-bow, arrows: fire, crew: veteran }

conditions: { weather: light-breeze, waters: open-sea }
engagement: { range: 3000 } # yards; `{ roll: 2d6 x 300 }` rolls it for each trial

# To ask whether a change matters, remove the # from the next two lines.
# variants:
#   more marines: { fleets.raiders.ships.longship.marines: 30 }
