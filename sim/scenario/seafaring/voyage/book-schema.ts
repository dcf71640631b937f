import { LIMITS } from "../../limits.ts";
import { amount, choice, dice, entries, flag, keys, named, points, share, whole } from "../../values.ts";
import { voyageSections } from "../../voyage/book-schema.ts";

const hours = amount(0, 24);
const days = whole(0, LIMITS.days);

export const passageSections = {
  weather: entries(
    keys({
      sail: amount(0, 20),
      row: amount(0, 20),
      check: choice(["none", "rowing", "all"])
        .optional()
        .describe("Which ships make a seaworthiness check. Weather in which all do is a storm."),
      modifier: points(-200, 200).optional().describe("Added to that check."),
      "only-after": named("weather").optional(),
    }),
  ).describe("Kinds of weather, from the mildest to the worst."),
  waters: entries(
    keys({
      "near-land": flag(),
      lost: points(0, 200).describe("The chance in 100 of getting lost."),
      chart: named("charts"),
      checks: whole(0, 24).describe("Checks for an encounter in a day."),
      chance: share().describe("The chance that a check brings a roll on the chart."),
    }),
  ).describe("Kinds of waters."),
  day: keys({
    "sail-hours": hours,
    "oar-hours": hours,
    adverse: keys({ chance: share(), sail: share(), setback: amount(0, 10) }),
    anchorage: points(-200, 200).describe("Added to seaworthiness in port and at anchor."),
    "rescued-alone": share().describe("Who survives a sinking with no land and no other ship near."),
  }).describe("A day at sea."),
  navigation: keys({
    roll: dice(),
    navigator: points(-200, 200).describe("Added to the chance of getting lost."),
    "days-lost": dice(0),
    "fix-hours": hours,
    "astrolabe-price": amount(0, 100_000_000),
  }).describe("Getting lost."),
  "sea-legs": keys({ aboard: days, ashore: days }).describe("The days that give sea legs, and that take them away."),
  recovery: keys({ resting: whole(0, 1440), rowing: whole(0, 1440) }).describe(
    "The minutes in which tired rowers recover.",
  ),
  ...voyageSections,
};
