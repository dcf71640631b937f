# Variants. A great galley has the heaviest ram afloat, but only the winner of a manoeuvre roll gets to use one.
title: Which wins a ramming duel, the ram or the crew?
rulebook: seafaring
trials: 20000

fleets:
  empire:
    tactic: ram
    ships:
      great-galley: {} # Ramming Factor 4
  rebels:
    tactic: ram
    ships:
      dromond: {} # Ramming Factor 3

variants:
  ramming factor 1: { rules.ships.great-galley.ramming-factor: 1 }
  ramming factor 3: { rules.ships.great-galley.ramming-factor: 3 }
  ramming factor 6: { rules.ships.great-galley.ramming-factor: 6 }
  a veteran crew: { fleets.empire.ships.great-galley.crew: veteran }
  an experienced crew: { fleets.empire.ships.great-galley.crew: experienced }
