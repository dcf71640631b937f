title: Three days at sea, whose chance of loss follows from the wind table and the crew check
rulebook: sailing
trials: 1000
fleets:
  traders:
    ships:
      caravel: { crew: green }
conditions: { waters: open-sea }
voyage: { days: 3 }
