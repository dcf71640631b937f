title: A thousand cells
extends: raid.yaml
trials: 10000
sweep:
  fleets.raiders.ships.longship.marines: { from: 6, to: 15 }
  rules.ships.cog.hull: { from: 46, to: 55 }
  engagement.range: { from: 2550, to: 3450, step: 100 }
