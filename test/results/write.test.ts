import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkWritable, writeFiles } from "../../sim/results/write.ts";
import { workspace } from "../support/studies.ts";

test("if one file can't be written, none is replaced and no draft is left", async () => {
  const { folder, read } = workspace({ a: "old a", b: "old b" });
  function* filling() {
    yield "half of b";
    throw Object.assign(new Error("full"), { code: "ENOSPC", syscall: "write" });
  }
  await expect(writeFiles(folder, { a: "new a", b: filling() })).rejects.toThrow("the disk is full");
  expect(readdirSync(folder).map(read)).toEqual(["old a", "old b"]);
});

test("a file in a folder's place, or a folder in a file's, is found out beforehand", async () => {
  const { folder } = workspace({ file: "", "results.json/inside": "" });
  await expect(checkWritable(join(folder, "file", "out"), [])).rejects.toThrow("a file is in the way");
  await expect(checkWritable(folder, ["results.json"])).rejects.toThrow("is a folder");
});
