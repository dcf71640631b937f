# One ship against another, a million times: a small raiding party against a well-sailed cog with fire arrows.
title: Can a cog get away from a longship?
rulebook: seafaring
trials: 1000000

fleets:
  raiders:
    tactic: board
    ships:
      longship: { archers: 5, marines: 10 }
  traders:
    tactic: flee
    ships:
      cog: { archers: 5, bow: long-bow, arrows: fire, crew: veteran }

engagement: { range: 3000 } # yards
