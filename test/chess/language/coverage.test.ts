import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PRIMITIVES } from "../../../src/chess/rules/primitives/index.js";

test("every primitive has scenarios under its name", () => {
  const folder = new URL(".", import.meta.url);
  const tests = readdirSync(folder)
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("\n");
  expect([...PRIMITIVES.keys()].filter((kind) => !tests.includes(`describe("${kind}", `))).toEqual(
    [],
  );
});
