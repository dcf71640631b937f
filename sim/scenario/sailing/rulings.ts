import type { Ruling } from "../rule-set.ts";
import { inPlay } from "./in-play.ts";
import type { SailingSetup } from "./ship-schema.ts";

export const rulings: Record<string, Ruling<SailingSetup>> = {
  damage: {
    question: "What does a DAMAGE result take a quarter of?",
    choices: {
      "of-maximum": "the vessel's full points, so that the fifth sinks it",
      "of-remaining": "the points that it has left, so that none ever sinks it",
    },
    touches: (setup) => inPlay(setup).crewChecks,
  },
  "calm-speed": {
    question: "Can vessels move in a fight with no wind?",
    choices: { sweeps: "yes, slowly, under sweeps", none: "no" },
    touches: (setup) => inPlay(setup).winds.some((wind) => setup.book.weather[wind].sweeps),
  },
  chase: {
    question: "What settles a chase?",
    choices: {
      "speed-and-dice": "the vessels' speeds, and an opposed roll for handling",
      speed: "their speeds alone",
    },
    touches: () => true,
  },
  volleys: {
    question: "When does a vessel that means to board shoot?",
    choices: {
      passing: "as it comes alongside, and before that only to answer an enemy that has it in range",
      "every-round": "whenever it has the range",
    },
    touches(setup) {
      const { contact, bows, engines } = inPlay(setup);
      return contact && bows.length + engines.length > 0;
    },
  },
  "grapple-check": {
    question: "When does grappling call for a crew check?",
    choices: { "in-storms": "in a storm", always: "in any wind", never: "never" },
    touches: (setup) => inPlay(setup).contact,
  },
  "ram-check": {
    question: "Who makes a crew check after a ram?",
    choices: { both: "both crews", rammer: "only the rammer's" },
    touches: (setup) => inPlay(setup).rams,
  },
  "fire-spread": {
    question: "When does a fire grow?",
    choices: {
      "unless-fought": "when it rolls its maximum, and each minute that nobody fights it",
      "on-maximum": "only when it rolls its maximum",
    },
    touches: (setup) => inPlay(setup).fires,
  },
  "repair-magic": {
    question: "Can repair magic save a hull that has begun to sink?",
    choices: { "in-time": "yes, if it restores enough in the same round", "too-late": "no" },
    touches: (setup) => inPlay(setup).mends,
  },
  morale: {
    question: "When does a crew give up?",
    choices: { threshold: "on losing a set share of its people or hull, or all its boarders", none: "never" },
    touches: () => true,
  },
};
