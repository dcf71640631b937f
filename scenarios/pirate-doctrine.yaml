# A Sailing fight. The text has pirates loose one volley and then board, and it praises fire darts. Is it right?
title: How should Sailing's pirates take a cog?
rulebook: sailing
trials: 20000

fleets:
  pirates:
    ships:
      caravel: { crew: skilled, hands: 25, archers: 10, marines: 14 }
  traders:
    tactic: flee
    ships:
      large-cog: { archers: 5 }

conditions: { weather: good-breeze }

variants:
  marines only: { fleets.pirates.ships.caravel.archers: 0, fleets.pirates.ships.caravel.marines: 24 }
  stand off and shoot: { fleets.pirates.tactic: shoot }
  fire arrows: { fleets.pirates.tactic: shoot, fleets.pirates.ships.caravel.arrows: fire }
  fire darts: { fleets.pirates.ships.caravel.engines: { fire-darts: 1 } }
