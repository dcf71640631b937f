# Sailing: every figure that the rule set plays by. A scenario overrides any of them under `rules:`.
title: Sailing
sources:
  - "Printed: Sailing Rules and Vessels, by J.K. Wykowski and T. Coonrod (2000)."
  - "Recovered: the attack roll and the bows are those of AD&D 2nd edition, as in the Seafaring rulebook."
  - "House: seatrial's own, where the sources have nothing. That includes the whole procedure of a fight."

rulings:
  damage: of-maximum
  calm-speed: sweeps
  chase: speed-and-dice
  volleys: passing
  grapple-check: in-storms
  ram-check: both
  fire-spread: unless-fought
  repair-magic: in-time
  morale: threshold
  after-storm: strong-wind
  storm-speed: none
  storm-checks: each-watch
  defeat: sail-on
  out-of-stores: sail-on

# What a vessel and the conditions are, where a scenario does not say.
defaults:
  crew: competent
  navigation: 70
  swimming: 50
  bow: short-bow
  armour: none
  thac0: 20
  stand-off: 50
  firefighters: 5
  weather: light-breeze
  waters: open-sea
  range: 1500

# `hull` and `mast` are breakage points, and holds are tons. Speeds are `feet` a round and `miles` a watch.
ships:
  small-cog:
    hull: 500
    mast: 200
    masts: 1
    minimum: 8
    most-hands: 30
    officers: 2
    most-officers: 5
    hold: 70
    deck-space: 30
    price: 5000
    feet: { light-breeze: 20, good-breeze: 40, good-wind: 55, strong-wind: 70 }
    miles: { light-breeze: 9.2, good-breeze: 18, good-wind: 25.3, strong-wind: 32.2 }
  large-cog:
    hull: 750
    mast: 250
    masts: 1
    minimum: 35
    most-hands: 75
    officers: 5
    most-officers: 5
    hold: 300
    deck-space: 75
    price: 10000
    feet: { light-breeze: 20, good-breeze: 35, good-wind: 50, strong-wind: 70 }
    miles: { light-breeze: 8.3, good-breeze: 16.6, good-wind: 23, strong-wind: 32.2 }
  great-cog:
    hull: 1000
    mast: 300
    masts: 1
    minimum: 75
    most-hands: 125
    officers: 5
    most-officers: 10
    hold: 1000
    deck-space: 125
    price: 30000
    feet: { light-breeze: 15, good-breeze: 30, good-wind: 50, strong-wind: 70 }
    miles: { light-breeze: 6.9, good-breeze: 13.8, good-wind: 23, strong-wind: 32.2 }
  caravel:
    hull: 500
    mast: 200
    masts: 3
    minimum: 12
    most-hands: 25
    officers: 3
    most-officers: 5
    hold: 50
    deck-space: 25
    price: 10000
    feet: { light-breeze: 35, good-breeze: 50, good-wind: 75, strong-wind: 95 }
    miles: { light-breeze: 16.1, good-breeze: 23, good-wind: 34.5, strong-wind: 43.8 }
  carrack:
    hull: 750
    mast: 250
    masts: 1
    minimum: 60
    most-hands: 125
    officers: 5
    most-officers: 10
    hold: 600
    deck-space: 125
    price: 50000
    feet: { light-breeze: 25, good-breeze: 45, good-wind: 75, strong-wind: 90 }
    miles: { light-breeze: 11.5, good-breeze: 20.7, good-wind: 34.5, strong-wind: 41.5 }

# A band starts at the sailing skill `from`. `handling` is added to its rolls for position.
crews:
  green: { from: 1, handling: -1, wage: 3 }
  competent: { from: 21, handling: 0, wage: 4 }
  skilled: { from: 51, handling: 1, wage: 5 }
  veteran: { from: 71, handling: 2, wage: 6 }

crew-checks:
  green: { roll: 1d100, rows: { 01-30: safe, 31-60: slow, 61-80: damage, 81-00: destroy } }
  competent: { roll: 1d100, rows: { 01-50: safe, 51-70: slow, 71-90: damage, 91-00: destroy } }
  skilled: { roll: 1d100, rows: { 01-60: safe, 61-80: slow, 81-00: damage } }
  veteran: { roll: 1d100, rows: { 01-70: safe, 71-90: slow, 91-00: damage } }

# What a crew check can do: watches halted for repairs, the speed left afterwards, and the share of hull and masts lost.
mishaps:
  safe: {}
  slow: { halts: 1, speed: 3/4 }
  damage: { halts: 2, speed: 1/2, damage: 1/4 }
  destroy: { destroys: true }

# A swimmer lives on a roll of their skill or less.
swimming: { roll: 1d100 }

# `swimming` is added to the wearer's skill.
armours:
  none: { ac: 10, swimming: 0, price: 0 }
  leather: { ac: 8, swimming: 0, price: 5 }
  studded: { ac: 7, swimming: -10, price: 20 }
  chain: { ac: 5, swimming: -30, price: 75 }
  plate: { ac: 3, swimming: -45, price: 600 }

watches: { hours: 4, first-wind: good-breeze }

# In a fight, a vessel with no speed of its own for a wind makes that wind's `feet` a round: under sweeps, or bare poles.
weather:
  calm: { feet: 5, sweeps: true }
  light-breeze: {}
  good-breeze: {}
  good-wind: {}
  strong-wind: {}
  stormy: { feet: 20, storm: true }

# The wind of a watch, by the wind of the watch before. The text has no column to follow a storm.
wind-after:
  calm:
    roll: 1d100
    rows: { 01-55: calm, 56-90: light-breeze, 91-00: good-breeze }
  light-breeze:
    roll: 1d100
    rows: { 01-25: calm, 26-65: light-breeze, 66-90: good-breeze, 91-00: good-wind }
  good-breeze:
    roll: 1d100
    rows: { 01-05: calm, 06-25: light-breeze, 26-70: good-breeze, 71-90: good-wind, 91-00: strong-wind }
  good-wind:
    roll: 1d100
    rows: { 01-05: light-breeze, 06-25: good-breeze, 26-70: good-wind, 71-95: strong-wind, 96-00: stormy }
  strong-wind:
    roll: 1d100
    rows: { 01-05: good-breeze, 06-25: good-wind, 26-70: strong-wind, 71-00: stormy }

# Follows a storm under the lingering ruling.
storms:
  lingering:
    roll: 1d100
    rows: { 01-05: good-wind, 06-25: strong-wind, 26-00: stormy }

# Rolled `every` so many watches. The margin of a failure is the percentage of the miles that are wasted.
navigation: { die: 100, every: 3 }

encounters:
  fishing-boat: { hostile: false }
  fishing-fleet: { hostile: false }
  merchant: { hostile: false }
  patrol: { hostile: false }
  pirate: { hostile: true }
  monster: { hostile: true }

waters:
  harbour: { near-land: true, chart: harbour }
  coastal: { near-land: true, chart: coastal }
  open-sea: { near-land: false, chart: open-sea }

# The event charts, rolled each watch.
charts:
  harbour:
    roll: 1d100
    rows:
      01-20: nothing
      21-50: fishing-boat
      51-70: merchant
      71-80: patrol
      81-90: fishing-fleet
      91-95: nothing
      96-99: pirate
      100: monster
  coastal:
    roll: 1d100
    rows: { 01-40: nothing, 41-70: fishing-boat, 71-85: merchant, 86-90: patrol, 91-95: pirate, 96-00: monster }
  open-sea:
    roll: 1d100
    rows:
      01-60: nothing
      61-70: monster
      71-80: nothing
      81-85: fishing-boat
      86-88: merchant
      89-90: patrol
      91-92: pirate
      93-00: monster

# A convoy is overdue after `time-limit` days at sea. `refit-days` in port mend a ship.
voyage: { time-limit: 3650, refit-days: 7 }

# The days of food or of drink for one person that make a ton, and the stores that a ship with no hold takes on deck.
stowage: { rations: 400, meals: 200, drink: 800, deck-tons: 5 }

# Gp for a passage of `miles`. A fare goes by the distance, from the `least` to the `most`.
fares: { miles: 250, hold: 100, cabin: 300, least: 50, most: 1000 }

# The printed speeds fit a round of six seconds. A fight goes a minute at a time, or `far.minutes` past `far.beyond` yards.
engagement:
  time-limit: 720
  deck: { feet: 5, miles: 3 }
  crows-nest: { feet: 100, miles: 13.5 }
  contacts: 2
  rounds-a-minute: 10
  far: { beyond: 500, minutes: 10 }

# The winner of the opposed `roll` adds `a-point` of its speed for each point that it won by.
# `skeleton` is the share of the minimum crew that must stay at the sails.
handling: { roll: 1d6, a-point: 10%, skeleton: 50%, under-skeleton: 1/2 }

# What crowding on sail multiplies speed by, at the price of a crew check.
emergency: { speed: 5/4 }

# What a blow does to a vessel: `less` comes off, `share` of the rest counts, and it `ignites` this often.
blows:
  piercing: { less: 0, share: 0%, ignites: 0% }
  edged: { less: 5, share: 100%, ignites: 0% }
  blunt: { less: 5, share: 100%, ignites: 0% }
  fire: { less: 0, share: 100%, ignites: 10% }

# Shots a minute, and ranges in yards.
bows:
  short-bow: { rate: 2, short: 50, medium: 100, long: 150, damage: 1d6, blow: piercing }
  long-bow: { rate: 2, short: 70, medium: 140, long: 210, damage: 1d6, blow: piercing }
  light-crossbow: { rate: 1, short: 60, medium: 120, long: 180, damage: 1d4, blow: piercing }
  heavy-crossbow: { rate: 1/2, short: 80, medium: 160, long: 240, damage: 1d4+1, blow: piercing }
  sling: { rate: 1, short: 50, medium: 100, long: 200, damage: 1d4+1, blow: blunt }
  javelin: { rate: 1, short: 20, medium: 40, long: 60, damage: 1d6, blow: piercing }

# One shot at the crew makes `shots` attack rolls. An engine takes its own `aim` unless told otherwise.
engines:
  fire-darts: { thac0: 5, rate: 3, long: 120, crew: 1, shots: 1, damage: 1d6, blow: fire, aim: crew, price: 2000 }
  light-ballista:
    {
      thac0: 12,
      rate: 1/2,
      short: 80,
      medium: 160,
      long: 240,
      crew: 1,
      shots: 1,
      damage: 2d6,
      blow: piercing,
      aim: crew,
      price: 400,
    }
  medium-ballista:
    {
      thac0: 14,
      rate: 1/3,
      least: 10,
      short: 100,
      medium: 200,
      long: 300,
      crew: 2,
      shots: 3,
      damage: 3d6,
      blow: piercing,
      aim: crew,
      price: 600,
    }
  heavy-ballista:
    {
      thac0: 17,
      rate: 1/4,
      least: 20,
      short: 120,
      medium: 240,
      long: 360,
      crew: 4,
      shots: 6,
      damage: 3d10,
      blow: piercing,
      aim: crew,
      price: 800,
    }
  light-catapult:
    {
      thac0: 14,
      rate: 1/2,
      least: 150,
      long: 320,
      crew: 1,
      shots: 2,
      damage: 2d10+10,
      blow: blunt,
      aim: hull,
      price: 500,
    }
  medium-catapult:
    {
      thac0: 15,
      rate: 1/3,
      least: 150,
      long: 320,
      crew: 3,
      shots: 5,
      damage: 4d10+15,
      blow: blunt,
      aim: hull,
      price: 700,
    }
  heavy-catapult:
    {
      thac0: 16,
      rate: 1/4,
      least: 180,
      long: 360,
      crew: 5,
      shots: 8,
      damage: 6d10+25,
      blow: blunt,
      aim: hull,
      price: 1000,
    }
  trebuchet:
    {
      thac0: 17,
      rate: 1/4,
      least: 240,
      long: 480,
      crew: 8,
      shots: 10,
      damage: 10d10+50,
      blow: blunt,
      aim: hull,
      price: 1500,
    }
  greek-fire:
    {
      thac0: 10,
      rate: 2,
      short: 20,
      medium: 40,
      long: 60,
      crew: 2,
      shots: 2,
      damage: 2d6,
      blow: fire,
      aim: hull,
      price: 1000,
    }

# What a burning arrow or shot deals, in place of its own damage.
incendiary: { damage: 1d3, blow: fire }

# Axemen hew at a vessel that their own has grappled, `rate` times a minute.
axe: { rate: 10, damage: 1d8, blow: edged }

# A ram deals `damage` for each foot a round of the rammer's speed.
ram: { damage: 1d6, blow: blunt }

# One casting of repair magic.
repair-spell: { restores: 5d8+10, price: 500 }

# The d20 attack: this roll or less always misses, and that or more always hits.
attack: { roll: 1d20, misses: 1, hits: 20 }

# `cover` is the bulwarks' modifier to shots at the crew, and a hit on a person `kills` this often.
shooting: { medium-range: -2, long-range: -5, hull-ac: 10, mast-ac: 4, cover: -7, kills: 50% }

# A fire starts at the first size.
fire:
  sizes: [1d6, 1d10, 1d20, 1d100]
  doused-on: 1

# Chances are in `out-of`.
grapples: { out-of: 6, full: 1, cutters-a-point: 10, most: 5 }

melee: { attackers-each: 2, kills: 50% }

morale:
  beaten: { hull-lost: 50%, people-lost: 50% }

# Wages are gp a month for a hand; troops get `troop-wages` times that.
costs: { months: 12, troop-wages: 2 }

# Where each figure comes from. A path covers all that is under it, and a later line overrides an earlier one.
origins:
  defaults: house
  defaults.thac0: recovered
  ships: printed
  ships.*.deck-space: house
  ships.*.price: house
  crews: house
  crews.*.from: printed
  crew-checks: printed
  mishaps: printed
  swimming: house
  armours: house
  watches: printed
  weather: house
  weather.stormy.storm: printed
  wind-after: printed
  encounters: house
  storms: house
  navigation: printed
  waters: house
  charts: printed
  voyage: house
  voyage.refit-days: printed
  stowage: house
  fares: house
  engagement: house
  handling: house
  emergency: house
  blows: printed
  blows.*.ignites: house
  bows: recovered
  bows.*.damage: house
  engines: house
  incendiary: house
  axe: house
  ram: house
  repair-spell: house
  attack: recovered
  shooting: house
  shooting.medium-range: recovered
  shooting.long-range: recovered
  fire: house
  grapples: house
  melee: house
  morale: house
  costs: house
