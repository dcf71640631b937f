import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../scenario/input-error.ts";

/** Each file's text by its name, whole or in pieces. */
export type Files = Readonly<Record<string, string | Iterable<string>>>;

const REASONS: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file is in the way",
  EFBIG: "a file would be too large",
  EISDIR: "a folder has the name of one of the files",
  ENOSPC: "the disk is full",
  ENOTDIR: "a file is in the way",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
};

/**
 * Replaces files whole. All are written out under other names before any is renamed, so a full disk changes none.
 * The atomic-write libraries take a short write for success, and know nothing of sets of files.
 */
export function writeFiles(folder: string, files: Files): Promise<void> {
  return withDrafts(folder, files, async (drafts) => {
    for (const { draft, path } of drafts) await rename(draft, path);
  });
}

/** Makes the folder, and throws an InputError now if these files could not be written there later. */
export async function checkWritable(folder: string, names: readonly string[]): Promise<void> {
  if (folder === "") throw new InputError("--out is empty; name a folder.");
  return withDrafts(folder, { probe: "\n" }, async () => {
    for (const name of names) {
      const found = await stat(join(folder, name)).catch(() => undefined);
      if (found?.isDirectory())
        throw new InputError(
          `${join(folder, name)}: is a folder, and a run writes a file of that name. Move it, or choose another --out.`,
        );
    }
  });
}

async function withDrafts(
  folder: string,
  files: Files,
  use: (drafts: readonly { draft: string; path: string }[]) => Promise<void>,
): Promise<void> {
  const drafts = Object.entries(files).map(([name, text]) => ({
    text,
    path: join(folder, name),
    draft: join(folder, `.${name}.${randomUUID()}.tmp`),
  }));
  try {
    await mkdir(folder, { recursive: true });
    const written = await Promise.allSettled(drafts.map(({ draft, text }) => writeFile(draft, text, { flush: true })));
    for (const outcome of written) if (outcome.status === "rejected") throw outcome.reason;
    await use(drafts);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!code || !syscall) throw error;
    throw new InputError(
      `${folder}: can't write here, since ${REASONS[code] ?? `the system says ${code}`}. Fix that, or choose another --out.`,
    );
  } finally {
    await Promise.allSettled(drafts.map(({ draft }) => rm(draft)));
  }
}
