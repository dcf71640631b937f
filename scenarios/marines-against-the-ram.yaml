# A dromond rams, and a drakkar's marines try to cross before it sinks them. How many does it take to even the odds?
title: How many marines make a drakkar a match for a dromond?
rulebook: seafaring

fleets:
  northmen:
    tactic: board
    ships:
      drakkar: { archers: 10, marines: 70 }
  empire:
    tactic: ram
    ships:
      dromond: { archers: 20, marines: 20, armour: leather, crew: experienced }

solve:
  vary:
    fleets.northmen.ships.drakkar.marines: { from: 0, to: 150 }
  until:
    northmen.score: 50%
