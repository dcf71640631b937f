import type { Story, Survey } from "../results/format.ts";
import type { Sighting, Witness } from "./witness.ts";
import { counted } from "./words.ts";

const CANDIDATES = 1000;
const OPENING_LINES = 220;
const CLOSING_LINES = 80;

/** Keeps the start and the end of a story that is too long for a report. */
function abridged(story: Story): Story {
  const total = story.chapters.reduce((sum, { lines }) => sum + lines.length, 0);
  const cut = total - OPENING_LINES - CLOSING_LINES;
  if (cut <= 0) return story;
  let before = 0;
  const chapters = story.chapters.map(({ heading, lines }) => {
    const first = before;
    before += lines.length;
    const kept = lines.flatMap((line, at) => {
      if (first + at === OPENING_LINES)
        return `(${counted(cut, "line")} left out here. The replay command tells it all.)`;
      return first + at < OPENING_LINES || first + at >= total - CLOSING_LINES ? line : [];
    });
    return { heading, lines: kept };
  });
  return { ...story, chapters: chapters.filter(({ lines }) => lines.length > 0) };
}

/** A trial of middling length with the commonest result, one with the next commonest, and the longest of the rest. */
export function sampleStories(witness: Witness, sightings: readonly Sighting[]): Survey["stories"] {
  const byLength = sightings
    .slice(0, CANDIDATES)
    .map((sighting, trial) => ({ ...sighting, trial }))
    .sort((a, b) => a.length - b.length);
  const [typical, upset] = [...new Set(byLength.map(({ result }) => result))]
    .map((result) => byLength.filter((sighting) => sighting.result === result))
    .sort((a, b) => b.length - a.length)
    .map((group) => group[group.length >> 1]);
  const extreme = byLength.findLast((sighting) => sighting !== typical && sighting !== upset);
  const chosen = [
    ["typical", typical],
    ["upset", upset],
    ["extreme", extreme],
  ] as const;
  return chosen.flatMap(([kind, sighting]) => (sighting ? { ...abridged(witness.tell(sighting.trial)), kind } : []));
}
