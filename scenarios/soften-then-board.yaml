# A matrix of your own fleets: the same ship and crew under four captains, one with a tactic written below.
title: Should a captain shoot before boarding?
rulebook: seafaring
trials: 10000
params:
  ship: { archers: 30, marines: 30, bow: long-bow, boarders: all }

fleets:
  boarder: { tactic: board, ships: { longship: $ship } }
  archer: { tactic: shoot, ships: { longship: $ship } }
  rammer: { tactic: ram, ships: { longship: $ship } }
  patient: { tactic: soften, ships: { longship: $ship } }

# Each round, the first line that holds gives the order.
tactics:
  soften:
    - { when: { grappled: true }, do: board }
    - { when: { enemy-people: "< 90%" }, do: board }
    - { do: shoot }

matrix: true
