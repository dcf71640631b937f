# A voyage, swept. The text's own example of a passage is 250 miles, with a price for a cabin.
title: How often does a 250-mile crossing end in a wreck?
rulebook: seafaring
trials: 50000

fleets:
  traders:
    ships:
      ship: { type: cog }

voyage: { miles: 250 }

sweep:
  fleets.traders.ships.ship.type: [galleon, caravel, cog, longship, coaster, dromond]
  conditions.season: [summer, autumn, winter]
metric: traders.sunk
