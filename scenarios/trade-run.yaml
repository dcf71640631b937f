# A voyage with cargo, and with its encounters played out. Each variant is one thing that an owner could do.
title: What makes a trading voyage pay?
rulebook: seafaring
trials: 50000

fleets:
  convoy:
    tactic: flee
    ships:
      cog: { count: 3, archers: 5 }
  pirates:
    ships:
      longship: { archers: 10, marines: 20 }

conditions: { season: summer, waters: coastal }

voyage:
  miles: 250
  cargo: { tons: 110, cost: 50, sells: 90 } # for each ship; gp a ton
  encounters:
    pirate: { fight: pirates, range: 3000 }
    shoal: check
    monster: check

variants:
  anchor in storms: { voyage.shelter: storm }
  a captain with Seamanship: { fleets.convoy.ships.cog.seamanship: 15 }
  an astrolabe: { fleets.convoy.ships.cog.astrolabe: true }
  fire arrows: { fleets.convoy.ships.cog.arrows: fire }
  fill the holds: { voyage.cargo.tons: 150 }
metric: convoy.profit
