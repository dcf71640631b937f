import { LIMITS } from "../../limits.ts";
import { amount, choice, dice, entries, keys, named, points, share, whole } from "../../values.ts";
import { voyageSections, watersKeys } from "../../voyage/book-schema.ts";

const hours = amount(0, 24);
const days = whole(0, LIMITS.days);

export const passageSections = {
  weather: entries(
    keys({
      sail: amount(0, 20).describe("What it multiplies Move under sail by."),
      row: amount(0, 20).describe("What it multiplies Move under oars by."),
      check: choice(["none", "rowing", "all"])
        .optional()
        .describe("Which ships make a seaworthiness check. Weather in which all do is a storm."),
      modifier: points(-200, 200).optional().describe("Added to that check."),
      "only-after": named("weather")
        .optional()
        .describe("The weather that it must follow. After any other day, it is that weather instead."),
    }),
  ).describe("Kinds of weather, from the mildest to the worst."),
  waters: entries(
    keys({
      ...watersKeys,
      lost: points(0, 200).describe("The chance in 100 of getting lost."),
      checks: whole(0, 24).describe("Checks for an encounter in a day."),
      chance: share().describe("The chance that a check brings a roll on the chart."),
    }),
  ).describe("Kinds of waters."),
  day: keys({
    "sail-hours": hours.describe("Hours under way in a day of sailing."),
    "oar-hours": hours.describe("Hours under way in a day of rowing."),
    adverse: keys({
      chance: share().describe("The chance of an adverse wind."),
      sail: share().describe("The share of a day's run under sail that an adverse wind leaves."),
      setback: amount(0, 10).describe("The share of that run by which an adverse storm drives a ship back."),
    }),
    anchorage: points(-200, 200).describe("Added to seaworthiness in port and at anchor."),
    "rescued-alone": share().describe("Who survives a sinking with no land and no other ship near."),
  }).describe("A day at sea."),
  navigation: keys({
    roll: dice().describe("A ship is lost if this rolls its chance or less."),
    navigator: points(-200, 200).describe("Added to the chance of getting lost."),
    "days-lost": dice(0).describe("The days for which a lost ship makes no progress."),
    "fix-hours": hours.describe("The delay for a fix with an astrolabe."),
    "astrolabe-price": amount(0, 100_000_000).describe("Gp."),
  }).describe("Getting lost."),
  "sea-legs": keys({
    aboard: days.describe("Days aboard that give a landlubber sea legs."),
    ashore: days.describe("Days in port that take them away."),
  }).describe("How landlubbers get used to the sea."),
  recovery: keys({
    resting: whole(0, 1440).describe("At rest."),
    rowing: whole(0, 1440).describe("While rowing at an easy pace."),
  }).describe("The minutes in which tired rowers recover."),
  ...voyageSections,
};
