# A prince has 80,000 gp, and two enemies who fight in different ways. His admiral wants galleys.
title: What is the best navy for 80,000 gp?
rulebook: seafaring

fleets:
  navy:
    tactic: ram
    ships:
      great-galley: { count: 2, archers: 15, marines: 35 }
  raiders:
    tactic: board
    ships:
      longship: { count: 3, archers: 30, marines: 110 }
  empire:
    tactic: ram
    ships:
      dromond: { count: 3, archers: 25, marines: 60 }

search:
  fleet: navy
  budget: 80000
  against: [raiders, empire]
  choose: { ships: all, tactics: [ram, board, shoot] }
