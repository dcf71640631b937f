import type { Ruling } from "../rule-set.ts";
import type { Step } from "./effects-schema.ts";
import { type InPlay, inPlay } from "./in-play.ts";
import type { SeafaringSetup } from "./ship-schema.ts";

type Touches = (play: InPlay) => boolean;

const always: Touches = () => true;
const rowsCan =
  (does: (step: Step) => unknown): Touches =>
  (play) =>
    play.steps.some(does);
/** For a ruling that only the rows of tables read. */
const onlyInRows: Touches = () => false;

const combat: Record<string, [question: string, choices: Record<string, string>, touches: Touches]> = {
  "combat-move": [
    "Which Move do ships fight at?",
    { base: "their base Move", emergency: "their emergency move, at no risk" },
    always,
  ],
  "fatigue-clock": [
    "What do rowers count between fatigue checks?",
    { rounds: "nautical rounds, however long", minutes: "minutes" },
    (play) => play.oars,
  ],
  "chase-gain": [
    "What does the winner of a chase roll gain?",
    { dice: "what the dice give, whatever the ships' speeds", "dice-and-speed": "that, plus the difference in Move" },
    always,
  ],
  "band-edge": [
    "Can a closing ship skip past the edge of the next range band?",
    { stop: "no, it stops at the edge", overshoot: "yes, it goes as far as its move takes it" },
    always,
  ],
  "shot-pool": [
    "Do different weapons add their shots together?",
    { shared: "yes, into one pool with a mean THAC0", separate: "no, each weapon has its own pool" },
    (play) => play.volleys && play.engines.length > 0,
  ],
  "spare-shots": [
    "What happens to shots short of a full volley?",
    { carry: "they carry over to the next round", drop: "they are lost" },
    (play) => play.volleys,
  ],
  "volley-hits": [
    "How many cover rolls does one hit by a volley give?",
    { one: "one", ten: "one for each shot in the volley" },
    rowsCan((step) => step.roll === "cover"),
  ],
  "artillery-critical": [
    "Does an artillery critical also deal the engine's damage?",
    { "with-damage": "yes, to the hull", alone: "no, only what the critical table gives" },
    onlyInRows,
  ],
  "evasion-penalty": [
    "Which roll takes the penalty for being evaded?",
    {
      table: "next round's roll on the ramming or boarding table",
      "opposed-roll": "next round's opposed roll for contact",
    },
    (play) => play.contact,
  ],
  "ram-critical": [
    "Does a critical ram also deal ordinary ramming damage?",
    { alone: "no, only what is printed", "with-damage": "yes, as the best ordinary hit does" },
    onlyInRows,
  ],
  "check-penalty": [
    "What does a seaworthiness check at -2 or -3 mean?",
    { points: "percentage points", "d20-steps": "steps of a d20, five points each" },
    rowsCan((step) => step.check?.modifier),
  ],
  crossing: [
    "Does part of a boarding party cross without the rest?",
    { "when-stronger": "only if it outnumbers the defenders", "at-once": "always" },
    (play) => play.contact,
  ],
  "fire-clock": [
    "How often does a fire burn and get fought?",
    { rounds: "once a nautical round", minutes: "once a minute" },
    rowsCan((step) => step.fire),
  ],
  morale: [
    "When does a crew give up?",
    {
      threshold: "on losing a set share of its people or hull",
      dice: "on a bad morale roll, made in each round that it suffers",
      none: "never",
    },
    always,
  ],
  crippled: [
    "What can a ship with no crippling points do?",
    { immobile: "it cannot move", "half-speed": "it moves at half speed" },
    rowsCan((step) => step.crippling ?? step.aimed ?? step.fire === "crippling"),
  ],
};

export const rulings: Record<string, Ruling<SeafaringSetup>> = Object.fromEntries(
  Object.entries(combat).map(([name, [question, choices, touches]]) => {
    const namedInRows = rowsCan((step) => typeof step.if === "object" && name in step.if);
    return [
      name,
      { question, choices, touches: (setup: SeafaringSetup) => touches(inPlay(setup)) || namedInRows(inPlay(setup)) },
    ];
  }),
);
