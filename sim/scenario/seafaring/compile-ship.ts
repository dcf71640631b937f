import { binomialOf } from "../../dice/binomial.ts";
import { chanceThat } from "../../dice/distribution.ts";
import { rollOf } from "../../dice/roll.ts";
import { Part } from "../../rules/combatant.ts";
import { MOVE_POINT } from "../../rules/seafaring/rules.ts";
import type { Drive, Drives, Footing, ShipPlan } from "../../rules/seafaring/ship-plan.ts";
import { BOARDERS, beatenAt } from "../compile-fight.ts";
import { meanArmourClass } from "../manning.ts";
import { compileLading, storesTons } from "../voyage/lading.ts";
import type { Book, ShipType } from "./book-schema.ts";
import type { CompiledBook } from "./compile-rules.ts";
import { compileWeapons } from "./compile-weapons.ts";
import { cost } from "./cost.ts";
import { muster } from "./muster.ts";
import type { SettledShip } from "./ship-schema.ts";

interface Penalty {
  readonly move: number;
  readonly seaworthiness: number;
}

function loadPenalty({ handling }: Book, tons: number, hold: number): Penalty {
  const steps = [handling.laden, handling.full].filter(({ from }) => tons > 0 && tons / hold >= from);
  return {
    move: steps.reduce((sum, step) => sum + step.move, 0),
    seaworthiness: steps.reduce((sum, step) => sum + step.seaworthiness, 0),
  };
}

function drive({ handling }: Book, base: number, load: Penalty): Drive {
  const least = Math.min(base, handling["least-move"]);
  const move = (penalty: number): number =>
    base > 0 ? Math.round(Math.max(least, base + load.move + penalty) * MOVE_POINT) : 0;
  const short = handling["under-minimum"].move;
  return [move(0), move(short), move(short + handling["under-skeleton"].move)];
}

/** Emergency move comes from the oars, if the ship has any. */
function drives(book: Book, type: ShipType, load: Penalty, emergency: boolean): Drives {
  const pressed = (base: number): number => (emergency && base > 0 ? Math.max(base, type.emergency) : base);
  return {
    sail: drive(book, type.row > 0 ? type.sail : pressed(type.sail), load),
    oars: drive(book, pressed(type.row), load),
  };
}

function footing(book: Book, ship: SettledShip, landlubbers: boolean): Footing {
  const armour = book.armours[ship.armour ?? book.defaults.armour];
  const dexterity = ship.dexterity ?? book.defaults.dexterity;
  const steady = chanceThat(rollOf(book.proficiency.roll).distribution, (rolled) => rolled <= dexterity);
  return {
    toHit: armour["to-hit"] + (landlubbers ? book.landlubbers["to-hit"] : 0),
    upright: armour.unsteady ? binomialOf(steady) : null,
    pace: armour.pace * (landlubbers ? steady + (1 - steady) * book.landlubbers.pace : 1),
  };
}

export function compileShip(compiled: CompiledBook, ship: SettledShip): ShipPlan {
  const { book, rulings, compiler } = compiled;
  const { defaults, handling, morale } = book;
  const aboard = muster(book, ship);
  const { type, people } = aboard;
  const crew = book.crews[ship.crew ?? defaults.crew];
  const size = book.sizes[type.size];
  const defence = book["defence-classes"][type["defence-class"]];
  const lading = compileLading(ship);
  const load = loadPenalty(book, lading.cargo + storesTons(book, ship, people), type.hold + aboard.deck);
  const alwaysPressed = rulings["combat-move"] === "emergency";
  const { sail, oars } = drives(book, type, load, alwaysPressed);
  const weapons = compileWeapons(compiled, ship);
  return {
    muster: aboard,
    people,
    hull: type.hull,
    crippling: type.crippling,
    standOff: ship["stand-off"] ?? defaults["stand-off"],
    cost: cost(book, ship),

    skeleton: type.skeleton,
    minimum: type.minimum,
    sail,
    oars,
    emergency: ship["emergency-move"] && !alwaysPressed ? drives(book, type, load, true) : null,
    cruising: drives(book, type, load, false),
    crippledMove: rulings.crippled === "half-speed" ? handling["crippled-move"] : 0,
    seaworthiness: Math.floor(type.seaworthiness + load.seaworthiness),
    underMinimum: Math.round(handling["under-minimum"].seaworthiness),
    eachUnderSkeleton: Math.round(handling["under-skeleton"]["seaworthiness-each"]),
    seamanship: ship.seamanship,
    lading,
    chart: ship.chart,
    navigator: ship.navigator,
    astrolabe: ship.astrolabe,

    pursuit: rollOf(type.pursuit),
    sailManoeuvre: rollOf(type.manoeuvre),
    oarManoeuvre: rollOf(type["oar-manoeuvre"] ?? type.manoeuvre),
    crewManoeuvre: crew.manoeuvre,
    endurance: type.row > 0 ? compiled.enduranceWith(crew["free-checks"]) : null,

    ac: meanArmourClass(book, ship, aboard),
    thac0: ship.thac0 ?? defaults.thac0,
    footing: footing(book, ship, false),
    firstFooting: footing(book, ship, ship.landlubbers),
    cover: compiler.table(defence.cover),
    ignition: compiler.table(defence.ignition),

    firingCap: size["firing-cap"],
    reach: weapons.reach,
    bow: weapons.bow,
    batteries: weapons.batteries,
    engines: weapons.engines,
    pools: weapons.pools,

    rammingFactor: type["ramming-factor"],
    ramSize: size.ram,
    ramAim: ship["ram-aim"] === "hull" ? Part.Hull : Part.Crippling,
    boarders: BOARDERS[ship.boarders],
    cutters: ship.cutters,
    firefighters: ship.firefighters ?? defaults.firefighters,

    morale: crew.morale,
    beatenAtHull: beatenAt(rulings, type.hull, morale.beaten["hull-lost"]),
    beatenAtPeople: beatenAt(rulings, people, morale.beaten["people-lost"]),
  };
}
