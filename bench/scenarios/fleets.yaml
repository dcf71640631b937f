title: Two mixed fleets
rulebook: seafaring
params: { each: 1, twice: 2 }
fleets:
  empire:
    ships:
      dromond: { count: $twice, tactic: ram, archers: 20, marines: 20 }
      caravel: { count: $twice, tactic: shoot, stand-off: 100, archers: 10, engines: { medium-ballista: 3 } }
      knarr: { count: $each, archers: 8, arrows: fire }
  northmen:
    ships:
      longship: { count: $twice, archers: 10, marines: 40 }
      drakkar: { count: $twice, archers: 20, marines: 40 }
      cog: { count: $each, tactic: shoot, archers: 5, bow: long-bow }
