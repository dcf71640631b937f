# A sweep of Sailing's skill, which counts only by its band: green to 20, competent to 50, skilled to 70, then veteran.
title: What is a better crew worth over a thousand miles?
rulebook: sailing
trials: 20000

fleets:
  traders:
    ships:
      large-cog: { crew: 50 }

voyage: { miles: 1000 }

sweep:
  fleets.traders.ships.large-cog.crew: { from: 5, to: 95, step: 5 }
