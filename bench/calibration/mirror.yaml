title: Fleets that are the same, so that each scores a half
rulebook: seafaring
trials: 400
fleets:
  red: &fleet
    tactic: ram
    ships:
      dromond: { archers: 10, marines: 20 }
  blue: *fleet
engagement: { range: 200 }
