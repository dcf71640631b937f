# A sweep over choices. The text calls armour the seafarer's bane, and gives chain and plate penalties to match.
title: Is heavy armour really a handicap at sea?
rulebook: seafaring
trials: 20000

fleets:
  knights:
    ships:
      longship: { marines: 60 }
  pirates:
    ships:
      longship: { marines: 60, armour: studded } # the best armour with no penalty

sweep:
  fleets.knights.ships.longship.armour: [none, leather, studded, chain, plate]
