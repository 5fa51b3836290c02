import { expect, test } from "vitest";
import { folderCycles } from "../scripts/imports/folder-cycles.js";

function cyclesIn(lines) {
  const imports = lines.map((line) => line.split(" > ")).map(([from, to]) => ({ from, to }));
  return folderCycles(imports).map((cycle) =>
    cycle
      .map(({ part }) => part)
      .sort()
      .join(" "),
  );
}

test.each([
  ["siblings", ["s/a/1 > s/b/1", "s/b/2 > s/a/2"], ["s/a s/b"]],
  ["siblings, from deep inside", ["s/a/x/1 > s/b/1", "s/b/y/1 > s/a/z/1"], ["s/a s/b"]],
  ["a folder and its parent's files", ["s/1 > s/a/1", "s/a/2 > s/2"], ["s/* s/a"]],
  ["three in a ring", ["s/a/1 > s/b/1", "s/b/2 > s/c/1", "s/c/2 > s/a/2"], ["s/a s/b s/c"]],
  [
    "a folder that imports its parent's index",
    ["s/index.ts > s/a/1", "s/a/2 > s/index.js"],
    ["s/a s/index"],
  ],
  ["no index above a folder and its parent's files", ["s/index.ts > s/a/1", "s/a/1 > s/1"], []],
  ["no two files of one folder", ["s/a/1 > s/a/2", "s/a/2 > s/a/1"], []],
  ["no diamond", ["s/1 > s/a/1", "s/1 > s/b/1", "s/a/1 > s/c/1", "s/b/1 > s/c/1"], []],
])("the check of imports finds %s", (_, lines, cycles) => {
  expect(cyclesIn(lines)).toEqual(cycles);
});
