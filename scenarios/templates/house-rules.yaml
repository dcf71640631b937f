# A new ship, a changed figure, a rewritten table and a different ruling.
title: Can a war cog stand up to a dromond?
rulebook: seafaring

fleets:
  league:
    tactic: shoot
    ships:
      war-cog: { archers: 12, arrows: fire }
  empire:
    tactic: ram
    ships:
      dromond: { archers: 10, marines: 10 }

# Anything that `seatrial rules seafaring` shows can be changed here. Maps merge, and null deletes.
rules:
  ships:
    cog: { hull: 60 }
    war-cog: { like: cog, deck-space: 20, most-aboard: 40, price: 14000 }
  tables:
    # Rows are replaced whole, and must cover every roll once.
    fire-size: { roll: 1d10, rows: { 1-3: 1d4, 4-9: 1d6, 10: 1d8 } }

# Rulings fill gaps in the rule text. `seatrial rules seafaring rulings` explains each.
rulings: { ram-critical: with-damage }
