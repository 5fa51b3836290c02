import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generatedFiles } from "../scripts/generated-files.js";

const FILES = generatedFiles();

test.each(Object.keys(FILES))("%s is what `npm run generate` writes", (path) => {
  expect(readFileSync(path, "utf8")).toBe(FILES[path]);
});
