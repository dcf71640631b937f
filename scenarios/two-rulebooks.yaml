# The same route under both rulebooks. Where their names differ, a key gives one for each.
title: Do the two rulebooks agree about a cog's passage?
rulebook: seafaring

fleets:
  traders:
    ships:
      cog:
        type: { seafaring: cog, sailing: large-cog }
        crew: { seafaring: average, sailing: competent }

voyage:
  legs:
    - { miles: 150, waters: coastal, port: { days: 7 } }
    - { miles: 450, waters: open-sea }

sweep:
  rulebook: [seafaring, sailing]

# As written, monsters are only counted.
variants:
  each monster forces a check: { voyage.encounters.monster: check }
