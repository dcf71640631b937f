# Ten archers with fire arrows against twenty with plain ones. Which of the rules' numbers should a designer tune?
title: Which numbers decide a duel of fire arrows?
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

sensitivity: { vary: all }
