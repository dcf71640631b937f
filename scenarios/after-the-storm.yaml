# An audit of a voyage. Sailing's wind table has no column for the watch after a storm.
title: Which gap in Sailing decides a month at sea?
rulebook: sailing

fleets:
  traders:
    ships:
      caravel: { crew: skilled }

voyage: { days: 30 }

audit: rulings
metric: traders.sunk
