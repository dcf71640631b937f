title: A convoy that must fight its way across
rulebook: seafaring
fleets:
  convoy:
    tactic: flee
    ships:
      cog: { count: 3, archers: 5, bow: long-bow }
      escort: { type: caravel, tactic: shoot, archers: 15 }
  raiders:
    ships:
      longship: { archers: 10, marines: 20 }
conditions: { waters: harbour }
voyage:
  miles: 600
  cargo: { tons: 60, cost: 50, sells: 90 }
  encounters: { pirate: { fight: raiders, range: 3000 }, privateer: { fight: raiders }, monster: check }
