import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../scenario/input-error.ts";
import { FORMAT, type Results, results } from "./format.ts";

const stamp = z.object({ format: z.number() });

/** The file that a path means: itself, or the results.json in a folder. */
export async function resultsFile(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  return found?.isDirectory() ? join(path, "results.json") : path;
}

async function readJson(file: string): Promise<unknown> {
  try {
    // TextDecoder drops the byte-order mark that an editor may have added.
    return JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new InputError(`${file}: no such file. Results are written by seatrial run.`);
    throw code ? new InputError(`${file}: can't be read (${code}).`) : notResults(file, "it is not whole JSON");
  }
}

function notResults(file: string, reason: string): InputError {
  return new InputError(`${file}: not a results file, since ${reason}. Name a run's results.json, or its folder.`);
}

/** Reads a results file, or the results.json in a folder. */
export async function readResults(path: string): Promise<Results> {
  const file = await resultsFile(path);
  const json = await readJson(file);
  const { data } = stamp.safeParse(json);
  if (!data) throw notResults(file, "it has no format number");
  if (data.format > FORMAT) {
    throw new InputError(
      `${file}: these results are of format ${data.format}, and this seatrial reads up to ${FORMAT}. Upgrade seatrial.`,
    );
  }
  const [issue] = results.safeParse(json).error?.issues ?? [];
  if (issue)
    throw new InputError(`${file}: not a valid results file, at ${z.core.toDotPath(issue.path)}: ${issue.message}.`);
  // Zod's copy would reorder keys and drop any called __proto__, and a rebuilt report must be the same bytes.
  const read = json as Results;
  const stray = [...(read.audit ?? []), ...(read.gate?.checks ?? [])].find(({ cell }) => !read.cells[cell]);
  if (stray)
    throw new InputError(`${file}: not a valid results file, since it speaks of a cell ${stray.cell} that it lacks.`);
  return read;
}
