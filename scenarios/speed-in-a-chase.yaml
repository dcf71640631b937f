# A sweep. A chase is settled by the Pursuit dice, so what is a fast ship's Move worth?
title: Does speed help a ship to get away?
extends: raid.yaml
trials: 20000

sweep:
  rules.ships.cog.sail: { from: 1, to: 9 } # the cog has 3, and the longship 5
  rulings.chase-gain: [dice, dice-and-speed] # the second adds the difference in Move to each gain
metric: traders.score
