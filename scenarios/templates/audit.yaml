# Which gap-filling rulings an answer hangs on.
title: Does the raid hang on a ruling?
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

audit: rulings # flips each ruling in turn, and ranks them by how far they move the answer
