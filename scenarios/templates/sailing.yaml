# A passage by watches, under the Sailing rulebook.
title: A caravel coasts a thousand miles
rulebook: sailing # `seatrial rules sailing` shows its vessels and charts

fleets:
  traders:
    ships:
      caravel: { crew: skilled, navigation: 70 } # crews are green, competent, skilled or veteran

conditions: { waters: coastal } # or harbour, open-sea
voyage: { miles: 1000 }

# Rulings fill gaps in the rule text. `seatrial rules sailing rulings` explains each.
rulings: { damage: of-maximum } # or of-remaining
