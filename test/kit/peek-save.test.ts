import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chess } from "../../src/chess/index.js";
import { peekSave, readSave } from "../../src/kit/save.js";

const text = readFileSync("test/fixtures/autosave-v1.json", "utf8");

test("a peek gives the state that replaying the save gives", () => {
  const { kind, match } = readSave(chess, text);
  expect(kind).toBe("intact");
  expect(peekSave(chess, text)).toEqual({ setup: match.setup, state: match.state, hasBegun: true });
});

test("a peek leaves a damaged or newer save to the full reading", () => {
  const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
  for (const bad of [text.slice(0, 99), changed({ version: 2 }), changed({ state: {} })]) {
    expect(peekSave(chess, bad)).toBeNull();
  }
});
