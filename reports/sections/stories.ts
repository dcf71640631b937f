import type { Survey } from "../../sim/results/format.ts";
import { type CellView, trialNoun } from "../cells.ts";
import { closeUp } from "../close-up.ts";
import { type Block, code, fold, type Section, type SectionMaker, text } from "../section.ts";
import { replayCommand } from "../words/commands.ts";

function storyBlock(
  { results, cell }: CellView,
  { kind, trial, headline, chapters }: Survey["stories"][number],
): Block {
  const noun = trialNoun(results);
  const title = { typical: `A typical ${noun}`, upset: "An upset", extreme: `An extreme ${noun}` }[kind];
  const command = replayCommand(results, results.cells.indexOf(cell), trial);
  const log = fold("Read the whole story", [{ kind: "log", chapters }]);
  return { kind: "cards", cards: [{ title, tag: `trial ${trial}`, blocks: [...text(headline), log, code(command)] }] };
}

function describe(view: CellView): Section | undefined {
  const stories = view.cell.survey?.stories ?? [];
  if (stories.length === 0) return undefined;
  return {
    id: "stories",
    title: "Sample stories",
    findings: [],
    blocks: [
      ...text("These trials were among those counted. Type a command in the scenario’s folder to play one again."),
      ...stories.map((story) => storyBlock(view, story)),
    ],
  };
}

export const stories: SectionMaker = closeUp(describe);
