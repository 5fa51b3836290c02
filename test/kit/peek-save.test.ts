import { expect, test } from "vitest";
import { pig } from "../../src/games/pig/index.js";
import { peekSave } from "../../src/kit/save.js";
import { KEY, ROLL, started } from "./hosting.js";

function peekAt(change: object) {
  const save = JSON.parse(started(pig, [ROLL]).storage.getItem(KEY) ?? "");
  return peekSave(pig, JSON.stringify({ ...save, ...change }));
}

test("a peek gives the setup, the last state and the notes", () => {
  const { setup, state } = started(pig, [ROLL]).match();
  const notes = { seat: 1 };
  expect(peekAt({ notes })).toEqual({ setup, state, hasBegun: true, notes });
});

test("a game has begun once it has a move, even one whose history was lost", () => {
  const changes = [{ moves: [] }, { moves: [], origin: pig.testing.examples.middle }];
  expect(changes.map((change) => peekAt(change)?.hasBegun)).toEqual([false, true]);
});

test.each([
  { format: "other" },
  { version: 3 },
  { game: "lights-out" },
  { stateVersion: 0 },
  { stateVersion: 2 },
  { moves: "junk" },
  { setup: 1 },
  { state: {} },
])("a peek leaves a save with %j to the full reading", (change) => {
  expect(peekAt(change)).toBeNull();
});

test("a peek at what is not a save gives null", () => {
  expect(["{", "7"].map((text) => peekSave(pig, text))).toEqual([null, null]);
});
