# House rules behind a balance gate: the run fails if a later change spoils the new ship's match-up.
title: Is a home-made war cog a fair match for a longship?
rulebook: seafaring
trials: 20000

rules:
  ships:
    war-cog: { like: cog, deck-space: 30, most-aboard: 50, price: 12000 }
  tables:
    fire-size: { roll: 1d10, rows: { 1-3: 1d4, 4-9: 1d6, 10: 1d8 } } # tamer than the printed fires

fleets:
  league:
    tactic: shoot
    ships:
      war-cog: { archers: 20, marines: 10, arrows: fire, armour: studded }
  raiders:
    ships:
      longship: { archers: 5, marines: 11 }

expect:
  league.score: { min: 45%, max: 55% }
  rounds: { max: 30 }
