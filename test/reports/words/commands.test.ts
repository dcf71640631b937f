import { split } from "shlex";
import { expect, test } from "vitest";
import { workspace } from "../../support/studies.ts";
import { KINDS } from "../kinds.ts";

function commandsIn(page) {
  const commands = [...page.matchAll(/<code>(seatrial [^<]*)/g)];
  return commands.map(([, command]) => split(command.replaceAll("&#39;", "'").replaceAll("&quot;", '"')).slice(1));
}

test.each(["sweep-and-variants", "voyage", "sweep-and-matrix"])("the commands in the %s report work", async (kind) => {
  const { seatrial, read } = workspace({ "my study.yaml": KINDS[kind] });
  await seatrial("run", "my study.yaml", "--out", "first", "--seed", "7", "--set", "title=Ægir's trial");
  const page = read("first/report.html");
  const [replay, ...others] = commandsIn(page);
  const [story, audit] = await Promise.all([seatrial(...replay), seatrial(...others.at(-1))]);
  const [, headline] = /<small>trial \d+<\/small><\/h3><p>([^<]*)/.exec(page);
  expect(story.stdout.replace(/\s+/g, " ")).toContain(headline);
  expect([audit.status, audit.stderr]).toEqual([0, ""]);
});

test("the command that a run prints works from the folder that the run was started in", async () => {
  const { seatrial } = workspace({ "studies/duel.yaml": KINDS.duel });
  const { stdout } = await seatrial("run", "studies/duel.yaml");
  const [, command] = /^ {2}seatrial (.*)$/m.exec(stdout);
  expect(await seatrial(...split(command))).toMatchObject({ status: 0, stderr: "" });
});
