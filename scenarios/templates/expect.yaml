# A balance gate, which fails a build when a figure leaves its bounds.
title: The raid stays winnable, and stays risky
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

# Each bound must hold in every cell, or `seatrial run` exits with status 1.
expect:
  raiders.score: { min: 50%, max: 95% }
  rounds: { max: 60 }
