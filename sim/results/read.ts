import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../scenario/input-error.ts";
import { FORMAT, type Results, results } from "./format.ts";

const stamp = z.object({ format: z.number() });

async function readJson(path: string): Promise<{ file: string; json: unknown }> {
  let file = path;
  try {
    if ((await stat(path)).isDirectory()) file = join(path, "results.json");
    // TextDecoder drops the byte-order mark that an editor may have added.
    return { file, json: JSON.parse(new TextDecoder().decode(await readFile(file))) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new InputError(`${file}: no such file. Results are written by seatrial run.`);
    if (code) throw new InputError(`${file}: can't be read (${code}).`);
    throw new InputError(
      `${file}: not a results file, since it is not whole JSON. Name a run's results.json, or its folder.`,
    );
  }
}

/** Reads a results file, or the results.json in a folder. */
export async function readResults(path: string): Promise<Results> {
  const { file, json } = await readJson(path);
  const { data } = stamp.safeParse(json);
  if (!data)
    throw new InputError(
      `${file}: not a results file, since it has no format number. Name a run's results.json, or its folder.`,
    );
  if (data.format > FORMAT) {
    throw new InputError(
      `${file}: these results are of format ${data.format}, and this seatrial reads up to ${FORMAT}. Upgrade seatrial.`,
    );
  }
  const [issue] = results.safeParse(json).error?.issues ?? [];
  if (issue)
    throw new InputError(`${file}: not a valid results file, at ${z.core.toDotPath(issue.path)}: ${issue.message}.`);
  // Zod's copy would reorder keys and drop any called __proto__, and a rebuilt report must be the same bytes.
  return json as Results;
}
