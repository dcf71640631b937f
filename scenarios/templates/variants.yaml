# Changes to the rules, each against the base on the same dice.
title: What would help the cog?
rulebook: seafaring

fleets:
  raiders:
    tactic: board
    ships:
      longship: { archers: 5, marines: 10 }
  traders:
    tactic: flee
    ships:
      cog: { archers: 5, bow: long-bow, arrows: fire, crew: veteran }
engagement: { range: 3000 }

# Each variant gets a difference, an interval and a verdict.
variants:
  a stouter hull: { rules.ships.cog.hull: 70 }
  a better pursuit die: { rules.ships.cog.pursuit: 1d6+4 }
  fires burn by the minute: { rulings.fire-clock: minutes }
metric: traders.score
