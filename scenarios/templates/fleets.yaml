# Fleets of mixed ships, with params, draws and a tactic of your own.
title: Raiders fall on an escorted convoy
rulebook: seafaring
params: { guards: 5 } # used below as $guards; try --set params.guards=2

fleets:
  raiders:
    tactic: cautious
    target: weakest # or nearest, richest, spread
    ships:
      longship:
        count: 2
        archers: 10
        marines: { roll: 2d6 x 3 } # drawn for each ship in each trial
        crew: { pick: { average: 3, veteran: 1 } }
  convoy:
    tactic: flee
    ships:
      cog: { count: 3, archers: $guards, bow: long-bow }
      # A ship with a name of its own needs a type. `stats` changes the type's figures for this ship alone.
      escort: { type: caravel, tactic: shoot, archers: 10, engines: { medium-ballista: 2 }, stats: { hull: 60 } }

engagement: { range: { roll: 2d6 x 300 } }

# Each round, the first line that holds gives the order.
tactics:
  cautious:
    - { when: { hull: "< 60%" }, do: flee }
    - { when: { enemy-people: "< 75%" }, do: board }
    - { when: { minutes: ">= 60" }, do: board }
    - { do: shoot }
