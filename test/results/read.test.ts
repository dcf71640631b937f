import { join } from "node:path";
import { expect, test } from "vitest";
import { readResults } from "../../sim/results/read.ts";
import { InputError } from "../../sim/scenario/input-error.ts";
import { RAID, resultsOf, workspace } from "../support/studies.ts";

const folderWith = (text) => workspace({ "results.json": text }).folder;

test("a folder means its results.json, with or without a byte-order mark", async () => {
  const results = await resultsOf(RAID);
  expect(await readResults(folderWith(JSON.stringify(results)))).toEqual(results);
  expect(await readResults(folderWith(`\uFEFF${JSON.stringify(results)}`))).toEqual(results);
});

test.each([
  ["cut short", '{ "format": 1, "cells": [', "it is not whole JSON"],
  ["of another kind", "[1, 2]", "it has no format number"],
  ["of a newer format", '{ "format": 2 }', "of format 2, and this seatrial reads up to 1"],
  ["missing a field", '{ "format": 1 }', "not a valid results file, at version"],
])("a file that is %s is refused", async (_, text, cause) => {
  const error = await readResults(folderWith(text)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(cause);
});

test("a missing file is named", async () => {
  const { folder } = workspace({});
  await expect(readResults(folder)).rejects.toThrow(`${join(folder, "results.json")}: no such file`);
});

test("a file that points to a cell it lacks is refused", async () => {
  const results = await resultsOf({ ...RAID, expect: { rounds: { max: 99 } } });
  await expect(readResults(folderWith(JSON.stringify({ ...results, cells: [] })))).rejects.toThrow("cell 0");
});
