# Seafaring: every figure that the rule set plays by. A scenario overrides any of them under `rules:`.
title: Seafaring
sources:
  - "Printed: Seafaring, a page of house rules for AD&D 2nd edition, from the Leng campaign setting."
  - "Recovered: the Dungeon Master's Guide, the Player's Handbook and Of Ships and the Sea (TSR), from public transcriptions."
  - "House: seatrial's own, where the sources have nothing."

rulings:
  combat-move: base
  fatigue-clock: rounds
  chase-gain: dice
  band-edge: stop
  shot-pool: shared
  spare-shots: carry
  volley-hits: one
  artillery-critical: with-damage
  evasion-penalty: table
  ram-critical: alone
  check-penalty: points
  crossing: when-stronger
  fire-clock: rounds
  morale: threshold
  crippled: immobile
  storm-checks: daily
  lost: delay
  defeat: sail-on
  out-of-stores: sail-on

# What a ship and the conditions are, where a scenario does not say.
defaults:
  crew: average
  bow: short-bow
  armour: none
  officers: 1
  thac0: 20
  dexterity: 10
  stand-off: 50
  firefighters: 5
  weather: light-breeze
  season: summer
  waters: open-sea
  range: 1500

# Moves are miles an hour, and holds are tons. `rowers` is how many of the minimum crew sit at the oars.
ships:
  caravel:
    {
      skeleton: 10,
      minimum: 20,
      rowers: 0,
      most-aboard: 50,
      hold: 150,
      deck-space: 20,
      price: 10000,
      sail: 4,
      row: 0,
      emergency: 5,
      seaworthiness: 70,
      pursuit: 1d6+4,
      manoeuvre: 1d6+1,
      size: large,
      ramming-factor: 0,
      defence-class: A,
      hull: 54,
      crippling: 54,
    }
  light-caravel:
    {
      skeleton: 10,
      minimum: 15,
      rowers: 0,
      most-aboard: 40,
      hold: 100,
      deck-space: 20,
      price: 10000,
      sail: 4,
      row: 0,
      emergency: 5,
      seaworthiness: 70,
      pursuit: 1d6+4,
      manoeuvre: 1d6+1,
      size: large,
      ramming-factor: 0,
      defence-class: A,
      hull: 54,
      crippling: 54,
    }
  coaster:
    {
      skeleton: 5,
      minimum: 10,
      rowers: 0,
      most-aboard: 30,
      hold: 100,
      deck-space: 10,
      price: 5000,
      sail: 3,
      row: 0,
      emergency: 4,
      seaworthiness: 50,
      pursuit: 1d6+2,
      manoeuvre: 1d6,
      size: large,
      ramming-factor: 0,
      defence-class: A,
      hull: 36,
      crippling: 36,
    }
  cog:
    {
      skeleton: 4,
      minimum: 8,
      rowers: 0,
      most-aboard: 20,
      hold: 150,
      deck-space: 5,
      price: 10000,
      sail: 3,
      row: 0,
      emergency: 4,
      seaworthiness: 65,
      pursuit: 1d6+3,
      manoeuvre: 1d6,
      size: large,
      ramming-factor: 0,
      defence-class: A,
      hull: 51,
      crippling: 51,
    }
  curragh:
    {
      skeleton: 4,
      minimum: 6,
      rowers: 6,
      most-aboard: 8,
      hold: 5,
      deck-space: 0,
      price: 500,
      sail: 2,
      row: 3,
      emergency: 10,
      seaworthiness: 55,
      pursuit: 1d6+2,
      manoeuvre: 1d6+4,
      oar-manoeuvre: 1d6+5,
      size: small,
      ramming-factor: 0,
      defence-class: C,
      hull: 5,
      crippling: 5,
    }
  drakkar:
    {
      skeleton: 20,
      minimum: 60,
      rowers: 60,
      most-aboard: 240,
      hold: 0,
      deck-space: 160,
      price: 25000,
      sail: 2,
      row: 4,
      emergency: 12,
      seaworthiness: 50,
      pursuit: 1d6+5,
      manoeuvre: 1d6+3,
      oar-manoeuvre: 1d6+4,
      size: large,
      ramming-factor: 1,
      defence-class: D,
      hull: 36,
      crippling: 36,
    }
  dromond:
    {
      skeleton: 31,
      minimum: 85,
      rowers: 80,
      most-aboard: 200,
      hold: 100,
      deck-space: 100,
      price: 15000,
      sail: 2,
      row: 9,
      emergency: 12,
      seaworthiness: 40,
      pursuit: 1d6+6,
      manoeuvre: 1d6+2,
      oar-manoeuvre: 1d6+3,
      size: very-large,
      ramming-factor: 3,
      defence-class: B,
      hull: 32,
      crippling: 32,
    }
  galleon:
    {
      skeleton: 50,
      minimum: 150,
      rowers: 0,
      most-aboard: 250,
      hold: 200,
      deck-space: 90,
      price: 50000,
      sail: 3,
      row: 0,
      emergency: 6,
      seaworthiness: 75,
      pursuit: 1d6+3,
      manoeuvre: 1d6,
      size: very-large,
      ramming-factor: 0,
      defence-class: A,
      hull: 76,
      crippling: 76,
    }
  great-galley:
    {
      skeleton: 41,
      minimum: 95,
      rowers: 90,
      most-aboard: 150,
      hold: 150,
      deck-space: 50,
      price: 30000,
      sail: 3,
      row: 6,
      emergency: 11,
      seaworthiness: 45,
      pursuit: 1d6+6,
      manoeuvre: 1d6+2,
      oar-manoeuvre: 1d6+3,
      size: very-large,
      ramming-factor: 4,
      defence-class: B,
      hull: 36,
      crippling: 36,
    }
  knarr:
    {
      skeleton: 6,
      minimum: 8,
      rowers: 6,
      most-aboard: 20,
      hold: 50,
      deck-space: 8,
      price: 3000,
      sail: 4,
      row: 2,
      emergency: 12,
      seaworthiness: 65,
      pursuit: 1d6+4,
      manoeuvre: 1d6+1,
      oar-manoeuvre: 1d6+2,
      size: large,
      ramming-factor: 1,
      defence-class: D,
      hull: 48,
      crippling: 48,
    }
  longship:
    {
      skeleton: 16,
      minimum: 40,
      rowers: 40,
      most-aboard: 200,
      hold: 10,
      deck-space: 150,
      price: 10000,
      sail: 5,
      row: 2,
      emergency: 13,
      seaworthiness: 60,
      pursuit: 1d6+5,
      manoeuvre: 1d6+3,
      oar-manoeuvre: 1d6+4,
      size: large,
      ramming-factor: 1,
      defence-class: D,
      hull: 48,
      crippling: 48,
    }

# A rammer adds the difference between the two ships' `ram`.
sizes:
  small: { firing-cap: 5, ram: 0 }
  medium: { firing-cap: 20, ram: 1 }
  large: { firing-cap: 30, ram: 2 }
  very-large: { firing-cap: 40, ram: 3 }

defence-classes:
  A: { cover: cover-a, ignition: ignition-a }
  B: { cover: cover-b, ignition: ignition-b }
  C: { cover: cover-c, ignition: ignition-c }
  D: { cover: cover-d, ignition: ignition-d }
  X: { cover: cover-x, ignition: ignition-x }

crews:
  raw: { manoeuvre: -2, free-checks: 0, morale: 9, wage: 2 }
  green: { manoeuvre: -1, free-checks: 0, morale: 11, wage: 3 }
  average: { manoeuvre: 0, free-checks: 0, morale: 13, wage: 4 }
  experienced: { manoeuvre: 1, free-checks: 1, morale: 15, wage: 5 }
  veteran: { manoeuvre: 2, free-checks: 2, morale: 17, wage: 6 }

# `unsteady` troops check Dexterity each minute, and lose that minute's attacks if they fall.
armours:
  none: { ac: 10, to-hit: 0, pace: 1, unsteady: false, price: 0 }
  leather: { ac: 8, to-hit: 0, pace: 1, unsteady: false, price: 5 }
  studded: { ac: 7, to-hit: 0, pace: 1, unsteady: false, price: 20 }
  chain: { ac: 5, to-hit: -2, pace: 1/2, unsteady: false, price: 75 }
  plate: { ac: 3, to-hit: -2, pace: 1/2, unsteady: true, price: 600 }

# A landlubber who fails a Dexterity check moves at `pace`.
landlubbers: { to-hit: -2, pace: 1/2 }

# Shots a minute, and ranges in yards.
bows:
  short-bow: { rate: 2, short: 50, medium: 100, long: 150 }
  long-bow: { rate: 2, short: 70, medium: 140, long: 210 }
  light-crossbow: { rate: 1, short: 60, medium: 120, long: 180 }
  heavy-crossbow: { rate: 1/2, short: 80, medium: 160, long: 240 }
  sling: { rate: 1, short: 50, medium: 100, long: 200 }
  javelin: { rate: 1, short: 20, medium: 40, long: 60 }

# An engine with no `short` or `medium` takes no range penalty. It takes the first of its `aims` unless told otherwise.
engines:
  light-ballista:
    {
      thac0: 12,
      minutes: 2,
      least: 0,
      short: 80,
      medium: 160,
      long: 240,
      crew: 1,
      shots: 3,
      ship-ac: 10,
      aims: [crew, fire],
      price: 400,
    }
  medium-ballista:
    {
      thac0: 14,
      minutes: 3,
      least: 10,
      short: 100,
      medium: 200,
      long: 300,
      crew: 2,
      shots: 6,
      damage: 1d3,
      ship-ac: 10,
      aims: [ship, crew, fire],
      price: 600,
    }
  heavy-ballista:
    {
      thac0: 17,
      minutes: 4,
      least: 20,
      short: 120,
      medium: 240,
      long: 360,
      crew: 4,
      shots: 6,
      damage: 1d4+2,
      ship-ac: 10,
      aims: [ship, crew, fire],
      price: 800,
    }
  light-catapult:
    {
      thac0: 14,
      minutes: 2,
      least: 150,
      long: 320,
      crew: 1,
      shots: 5,
      damage: 1d2,
      ship-ac: 0,
      aims: [ship, crew, fire],
      price: 500,
    }
  medium-catapult:
    {
      thac0: 15,
      minutes: 3,
      least: 150,
      long: 320,
      crew: 3,
      shots: 10,
      damage: 1d3+1,
      ship-ac: 0,
      aims: [ship, crew, fire],
      price: 700,
    }
  heavy-catapult:
    {
      thac0: 16,
      minutes: 4,
      least: 180,
      long: 360,
      crew: 5,
      shots: 15,
      damage: 2d4,
      ship-ac: 0,
      aims: [ship, crew, fire],
      price: 1000,
    }
  trebuchet:
    {
      thac0: 17,
      minutes: 4,
      least: 240,
      long: 480,
      crew: 8,
      shots: 20,
      damage: 4d4,
      ship-ac: 0,
      aims: [ship, crew, fire],
      price: 1500,
    }
  greek-fire:
    {
      thac0: 10,
      minutes: 4,
      least: 0,
      short: 20,
      medium: 40,
      long: 60,
      crew: 2,
      shots: 0,
      ship-ac: 5,
      aims: [ship],
      price: 1000,
      volatile: true,
      hit: [{ fire: hull }, { roll: cover, times: 5 }, { roll: ignition, times: 5 }],
    }

# What the wind multiplies each drive by. Weather with `only-after` is that weather instead, unless it follows a day of it.
# On a voyage, `check` says which ships must check their seaworthiness each day.
weather:
  becalmed: { sail: 0, row: 1 }
  light-breeze: { sail: 1, row: 1 }
  favourable: { sail: 2, row: 1 }
  strong-wind: { sail: 3, row: 1, check: rowing }
  storm: { sail: 3, row: 1/2, check: all }
  gale: { sail: 4, row: 1/2, check: all }
  hurricane: { sail: 5, row: 1/2, check: all, modifier: -45, only-after: gale }

seasons:
  spring:
    roll: 2d6
    rows: { 2-3: becalmed, 4: light-breeze, 5-6: favourable, 7: strong-wind, 8-9: storm, 10-11: gale, 12: hurricane }
  summer:
    roll: 2d6
    rows: { 2-4: becalmed, 5-6: light-breeze, 7-8: favourable, 9: strong-wind, 10: storm, 11: gale, 12: hurricane }
  autumn:
    roll: 2d6
    rows: { 2-3: becalmed, 4: light-breeze, 5-6: favourable, 7: strong-wind, 8-9: storm, 10-11: gale, 12: hurricane }
  winter:
    roll: 2d6
    rows: { 2: becalmed, 3-4: light-breeze, 5: favourable, 6-7: strong-wind, 8-9: storm, 10-11: gale, 12: hurricane }

# `lost` is the chance in 100 of getting lost. Each of a day's `checks` has its `chance` of a roll on the `chart`.
waters:
  harbour: { near-land: true, lost: 20, checks: 3, chance: 2/6, chart: harbour }
  coastal: { near-land: true, lost: 20, checks: 2, chance: 1/6, chart: coastal }
  open-sea: { near-land: false, lost: 70, checks: 3, chance: 1/6, chart: open-sea }

encounters:
  pirate: { hostile: true }
  privateer: { hostile: true }
  trader: { hostile: false }
  shoal: { hostile: true }
  monster: { hostile: true }

# `nothing` is a sighting that does not touch a ship.
charts:
  harbour:
    roll: 1d8+1d12
    rows:
      2-5: nothing
      6: pirate
      7-8: nothing
      9: trader
      10: shoal
      11: trader
      12: shoal
      13: nothing
      14: shoal
      15: nothing
      16: privateer
      17: nothing
      18: shoal
      19: monster
      20: nothing
  coastal:
    roll: 1d8+1d12
    rows:
      2-7: nothing
      8: shoal
      9: nothing
      10: shoal
      11: nothing
      12: shoal
      13: nothing
      14: monster
      15: pirate
      16: nothing
      17: shoal
      18-20: nothing
  open-sea:
    roll: 1d8+1d12
    rows:
      2: monster
      3: pirate
      4: monster
      5-14: nothing
      15: shoal
      16: trader
      17: monster
      18: nothing
      19: monster
      20: nothing

# An adverse wind leaves `sail` of a day's run under sail. In a storm it drives a ship back by `setback` of that run.
day:
  sail-hours: 24
  oar-hours: 8
  adverse: { chance: 2/6, sail: 1/2, setback: 1/2 }
  anchorage: 50
  rescued-alone: 0%

navigation: { roll: 1d100, navigator: -30, days-lost: 1d6, fix-hours: 1, astrolabe-price: 1000 }

# Days aboard that give a landlubber sea legs, and days ashore that take them away.
sea-legs: { aboard: 3, ashore: 3 }

# Minutes in which tired rowers recover.
recovery: { resting: 30, rowing: 180 }

# A convoy is overdue after `time-limit` days at sea. `refit-days` in port mend a ship.
voyage: { time-limit: 3650, refit-days: 7 }

# The days of food or of drink for one person that make a ton, and the stores that a ship with no hold takes on deck.
stowage: { rations: 400, meals: 200, drink: 800, deck-tons: 5 }

# Gp for a passage of `miles`. A fare goes by the distance, from the `least` to the `most`.
fares: { miles: 250, hold: 100, cabin: 300, least: 50, most: 1000 }

# Penalties to Move and seaworthiness. They add up, and leave a working drive at least `least-move`.
handling:
  under-minimum: { move: -1, seaworthiness: -10 }
  under-skeleton: { move: -1, seaworthiness-each: -5 }
  laden: { from: 80%, move: -1, seaworthiness: -10 }
  full: { from: 100%, move: -1, seaworthiness: -10 }
  least-move: 1
  crippled-move: 1/2
  berth-tons: 5

# A check of Seamanship or Dexterity passes on its target or less.
proficiency: { roll: 1d20 }

seaworthiness: { roll: 1d100, seamanship: 10, d20-step: 5 }

# An engagement ends at the horizon, which grows with the root of the lookout's height, or when time is up.
engagement:
  time-limit: 720
  deck: { feet: 5, miles: 3 }
  crows-nest: { feet: 100, miles: 13.5 }
  contacts: 2
  rescued: 50%

# The range sets the round: each band reaches `up-to` yards, and `yards` is what one point of movement covers.
bands:
  close: { up-to: 250, minutes: 1, yards: 10 }
  middle: { up-to: 1000, minutes: 10, yards: 100 }
  far: { minutes: 30, yards: 300 }

chase:
  double: 2
  edge: 1
  tie: 1d10 x 10
  won: { winner: 2, loser: -1 }
  doubled: { winner: 3, loser: -2 }

fatigue: { interval: 1d10, chance: 40%, penalty: -1 }

# A ship told to use emergency move keeps it up for `most-minutes`, and rolls on the strain table for each `interval`.
emergency: { interval: 10, most-minutes: 30 }

# The d20 attack: this roll or less always misses, and that or more always hits.
attack: { roll: 1d20, misses: 1, hits: 20 }

shooting:
  volley: 10
  medium-range: -2
  long-range: -5
  incendiary-ac: 10
  incendiary-range: 2/3

fire:
  sizes: [1d4, 1d6, 1d8, 1d10, 1d12, 1d20]
  doused-on: 1

evasion: { edge: 1, tie: -1, beaten: -2, doubled: -3, attacker-doubled: 2 }

boarding: { men-a-point: 5 }

# Chances are in `out-of`.
grapples: { out-of: 6, full: 1, partial: 2, cutters-a-point: 10, most: 5 }

melee: { attackers-each: 2, kills: 50% }

# `beaten` serves the threshold ruling. The rest are modifiers to the crew's morale under the dice ruling.
morale:
  beaten: { hull-lost: 50%, people-lost: 50% }
  hull-lost: [{ from: 25%, modifier: -2 }, { from: 50%, modifier: -4 }, { from: 75%, modifier: -6 }]
  people-lost: [{ from: 25%, modifier: -2 }, { from: 50%, modifier: -3 }]
  outnumbered: [{ from: 2, modifier: -2 }, { from: 3, modifier: -4 }]
  captain: 4
  captain-slain: -3
  on-fire: -2

# Wages are gp a month for a hand; troops get `troop-wages` times that.
costs: { months: 12, troop-wages: 2 }

tables:
  cover-a:
    roll: 1d10
    rows: { 1-5: nothing, 6-7: { kill: sailors }, 8-9: { kill: troops }, 10: { kill: officers } }
  cover-b:
    roll: 1d10
    rows: { 1-4: nothing, 5: { kill: sailors }, 6-7: { kill: rowers }, 8-9: { kill: troops }, 10: { kill: officers } }
  cover-c:
    roll: 1d10
    rows: { 1-3: nothing, 4: { kill: sailors }, 5-7: { kill: rowers }, 8-9: { kill: troops }, 10: { kill: officers } }
  cover-d:
    roll: 1d10
    rows: { 1-2: nothing, 3: { kill: sailors }, 4-6: { kill: rowers }, 7-9: { kill: troops }, 10: { kill: officers } }
  cover-x:
    roll: 1d10
    rows: { 1-10: { kill: crew } }

  ignition-a:
    roll: 1d10
    rows: { 1-3: { fire: crippling }, 4-6: { fire: hull }, 7-10: nothing }
  ignition-b:
    roll: 1d10
    rows: { 1-2: { fire: crippling }, 3-5: { fire: hull }, 6-10: nothing }
  ignition-c:
    roll: 1d10
    rows: { 1: { fire: crippling }, 2-4: { fire: hull }, 5-10: nothing }
  ignition-d:
    roll: 1d10
    rows: { 1: { fire: crippling }, 2-3: { fire: hull }, 4-10: nothing }
  ignition-x:
    roll: 1d10
    rows: { 1-6: { name: destruction, hull: 100% }, 7-10: nothing }

  fire-size:
    roll: 1d10
    rows: { 1: 1d4, 2-5: 1d6, 6-9: 1d8, 10: 1d10 }

  artillery:
    roll: 2d10
    rows:
      1 or less: { name: glancing blow }
      2-3: { name: partial hit, crippling: weapon-2 }
      4-5: { name: partial hit, crippling: weapon-1 }
      6-10: { name: rigging or oars, crippling: weapon }
      11-12: { name: partial hull hit, hull: weapon-1 }
      13-14: { name: hull hit, hull: weapon }
      15: { name: rigging or oars, crippling: weapon, kill: crew }
      16: { name: hull hit, hull: weapon, kill: crew }
      17-18:
        - { name: critical hit, if: { artillery-critical: with-damage }, then: { hull: weapon } }
        - { roll: artillery-critical }
      19:
        - { name: critical hit, if: { artillery-critical: with-damage }, then: { hull: weapon } }
        - { kill: crew, roll: artillery-critical }
      20: { name: direct hit, hull: weapon, crippling: weapon, kill: crew, roll: artillery-critical }

  artillery-critical:
    roll: 2d4
    rows:
      2: { name: hull smashed, hull: 2d6, check: { modifier: 0, fail: { sink: true }, pass: { founder: 1d10 } } }
      3: { name: crippling strike, crippling: 2d6, kill: { hands: 3 } }
      4-5: { name: tactical strike, damage-times: 2, if: volatile, then: { roll: ignition, times: 2 } }
      6:
        name: engine or crew hit
        if: engines
        then: { destroy-engines: 1, kill: { artillerists: 3 } }
        else: { kill: { crew: 3 } }
      7: { name: ram smashed, if: ram, then: { ramming-factor: lost }, else: { hull: 1d6 } }
      8: { name: hull smashed, hull: 2d6, check: { modifier: 0, fail: { sink: true }, pass: { founder: 1d10 } } }

  boarding:
    roll: 2d10
    rows: { 6 or less: repulsed, 7-8: partial, 9-12: full, 13-14: 25%, 15-17: 50%, 18-19: 75%, 20+: 100% }

  ram:
    roll: 2d6
    rows:
      1 or less: { name: critical miss, roll: ram-miss }
      2: { attacker: { hull: 4d6 } }
      3: { attacker: { hull: 3d6 } }
      4: { attacker: { hull: 2d6 } }
      5-6: { name: a clean miss }
      7: { hull: 1d6 }
      8: { hull: 2d6 }
      9-10: { hull: 3d6 }
      11: { hull: 4d6 }
      12-14: { name: critical hit, roll: ram-critical, if: { ram-critical: with-damage }, then: { hull: 4d6 } }
      15: { name: critical hit, hull: 2d6, roll: ram-critical, if: { ram-critical: with-damage }, then: { hull: 4d6 } }
      16: { name: critical hit, hull: 3d6, roll: ram-critical, if: { ram-critical: with-damage }, then: { hull: 4d6 } }
      17+: { name: critical hit, hull: 4d6, roll: ram-critical, if: { ram-critical: with-damage }, then: { hull: 4d6 } }

  ram-critical:
    roll: 2d4
    rows:
      2: { name: stove in, hull: 50%, check: { modifier: -2, fail: { sink: true } } }
      3: { name: oars or mast broken, break-drive: 50% }
      4: { name: crew stunned, next-round: { manoeuvre: -4 } }
      5-6: { name: the upper hand, attacker: { next-round: { manoeuvre: 3, board: 2 } } }
      7: { name: wrenched, aimed: 25%, wrench: { manoeuvre: -3, move: 1/3 } }
      8: { name: stove in, hull: 50%, check: { modifier: -2, fail: { sink: true } } }

  ram-miss:
    roll: 2d4
    rows:
      2:
        {
          name: ram shattered,
          hull: 1d6,
          attacker: { ramming-factor: lost, check: { modifier: -3, fail: { founder: 1d10 } } },
        }
      3: { name: oars broken or sails torn, attacker: { break-drive: 50% } }
      4:
        name: ram damaged
        hull: 1d6
        attacker: { ramming-factor: -1, if: ram, else: { check: { modifier: -3, fail: { founder: 1d10 } } } }
      5: { name: oars or rigging fouled }
      6: { name: out of position, attacker: { next-round: { manoeuvre: -3 } } }
      7:
        {
          name: collision,
          attacker: { hull: 2d6, if: near-land, then: { check: { modifier: -2, fail: { aground: true } } } },
        }
      8:
        {
          name: ram shattered,
          hull: 1d6,
          attacker: { ramming-factor: lost, check: { modifier: -3, fail: { founder: 1d10 } } },
        }

  # Rolled by a ship that uses emergency move.
  strain:
    roll: 1d6
    rows:
      1-4: nothing
      5-6: { name: overstrained, if: rowing, then: { tire: true }, else: { crippling: 25%, ease-off: true } }

  # Under the dice ruling: the roll less the crew's modified morale.
  morale:
    roll: 2d10
    rows:
      0 or less: { name: steady, shaken: 0 }
      1-2: { shaken: -1 }
      3-5: { shaken: -2 }
      6-8: { shaken: -3, beaten: true }
      9+: { name: surrender, strike: true }

# Where each figure comes from. A path covers all that is under it, and a later line overrides an earlier one.
origins:
  defaults: house
  defaults.thac0: recovered
  ships: recovered
  ships.galleon: house
  ships.galleon.sail: recovered
  ships.galleon.row: recovered
  ships.galleon.emergency: recovered
  ships.galleon.seaworthiness: recovered
  ships.galleon.price: recovered
  ships.*.skeleton: printed
  ships.*.minimum: printed
  ships.*.most-aboard: printed
  ships.*.hold: printed
  sizes.*.firing-cap: printed
  sizes.*.ram: recovered
  defence-classes: printed
  crews: recovered
  crews.*.manoeuvre: printed
  crews.*.free-checks: printed
  armours: printed
  armours.*.ac: house
  armours.*.price: house
  landlubbers: printed
  bows: recovered
  engines: recovered
  engines.*.aims: house
  engines.light-ballista.minutes: printed
  engines.light-ballista.shots: printed
  engines.greek-fire.volatile: printed
  weather: recovered
  seasons: recovered
  waters: recovered
  waters.*.near-land: house
  waters.*.lost: printed
  encounters: house
  charts: recovered
  day: house
  day.adverse: printed
  day.adverse.sail: recovered
  day.anchorage: printed
  navigation: printed
  navigation.days-lost: house
  sea-legs: printed
  recovery: printed
  voyage: house
  stowage: printed
  stowage.deck-tons: house
  fares: printed
  handling: printed
  handling.least-move: house
  handling.crippled-move: house
  proficiency: recovered
  seaworthiness: printed
  seaworthiness.d20-step: house
  engagement: house
  engagement.deck: printed
  engagement.crows-nest: printed
  bands: printed
  chase: printed
  fatigue: printed
  emergency: house
  attack: recovered
  shooting: printed
  shooting.medium-range: recovered
  shooting.long-range: recovered
  fire: printed
  evasion: printed
  boarding: printed
  grapples: printed
  melee: house
  morale: recovered
  morale.beaten: house
  costs: house
  tables: printed
  tables.cover-x: house
  tables.strain: house
  tables.morale: recovered
  tables.morale.rows.6-8.beaten: house
