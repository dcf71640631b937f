# An audit. Twin caravels trade arrows, and the one with fire has half as many archers.
title: Are ten fire arrows worth twenty plain ones?
rulebook: seafaring
trials: 20000

fleets:
  burners:
    tactic: shoot
    ships:
      caravel: { archers: 10, arrows: fire }
  bowmen:
    tactic: shoot
    ships:
      caravel: { archers: 20 }

audit: rulings # flips each ruling in turn
