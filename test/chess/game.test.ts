import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chess, findMove, type Setup, toFen, view } from "../../src/chess/index.js";
import {
  createHost,
  engineContractProblems,
  goldenProblem,
  memoryStorage,
} from "../../src/kit/index.js";
import { peekSave, readSave } from "../../src/kit/save.js";
import { p, rule, scenario } from "./scenario.js";

const PARRY = { fen: "4k3/8/8/3p4/4P3/8/8/4K3 w", rules: ["parry"] };

function table(storage = memoryStorage()) {
  const host = createHost(chess, { storage });
  const state = () => host.getSnapshot().match?.state ?? expect.unreachable("No game is open.");
  const play = (...texts: string[]) => {
    for (const text of texts) host.play(findMove(state(), text) ?? expect.unreachable(text));
  };
  return { ...host, storage, state, play };
}

test.each<Setup>([{}, { rules: ["minefield", "parry", "mind-control"] }])(
  "chess with %j keeps the contract",
  (setup) => {
    expect(engineContractProblems(chess, { setup, seeds: [1], difficulties: [50] })).toEqual([]);
  },
);

test("the pinned game plays the same", () => {
  expect(
    goldenProblem(chess, JSON.parse(readFileSync("test/games/chess.golden.json", "utf8"))),
  ).toBeNull();
});

test("an undo takes back a ply together with its answers", () => {
  const game = table();
  game.start(PARRY);
  game.play("Kd1", "Kd8");
  const before = game.state();
  game.play("exd5", "white:rock", "black:scissors");
  game.undo();
  expect(game.state()).toBe(before);
});

test("a game saved with one answer sealed resumes, and finishes the choice", () => {
  const first = table();
  first.start(PARRY);
  first.play("exd5", "white:rock");
  const second = table(first.storage);
  expect(chess.hud(second.state()).status).toEqual({
    key: "chess.status.choosing",
    values: { color: "black" },
  });
  second.play("black:scissors");
  expect(toFen(second.state())).toMatch(/^4k3\/8\/8\/3P4\/8\//);
});

test("a version 1 save resumes in the middle of its choice", () => {
  const storage = memoryStorage();
  storage.setItem("houserules.chess", readFileSync("test/fixtures/saves/chess-v1.json", "utf8"));
  const game = table(storage);
  expect(game.getSnapshot().notices).toMatchObject([{ key: "host.save-migrated" }]);
  expect(view(game.state()).choice).toMatchObject({ kind: "rps", waitingFor: ["black"] });
});

test("a peek at a save gives the state that replaying it gives", () => {
  const text = readFileSync("test/fixtures/autosave-v1.json", "utf8");
  const { kind, match } = readSave(chess, text);
  expect(kind).toBe("migrated");
  expect(peekSave(chess, text)).toEqual({ setup: match.setup, state: match.state, hasBegun: true });
});

test("a saved setup is refused when a rule inside it is damaged", () => {
  expect(chess.parseSetup(PARRY)).toMatchObject({ fen: PARRY.fen });
  expect([{ rules: [{ id: "half" }] }, 7].map(chess.parseSetup)).toEqual([null, null]);
});

test("a piece is selected and then moved, or dragged", () => {
  const state = chess.create({ fen: "k7/4P3/8/8/8/8/8/4K2R w K" });
  const drag = (from: string, to: string, option?: string) =>
    chess.intentToMove(state, { kind: "drag", from, to, option });
  expect(chess.selectRegions(state).toSorted()).toEqual(["e1", "e7", "h1"]);
  expect(chess.intentToMove(state, { kind: "tap", region: "e1" })).toBeNull();
  expect(chess.intentToMove(state, { kind: "tap", region: "d1", selected: "e1" })).toEqual(
    findMove(state, "Kd1"),
  );
  expect([drag("e7", "e8"), drag("e7", "e8", "knight"), drag("e1", "h1")]).toEqual(
    ["e8=Q", "e8=N", "O-O"].map((san) => findMove(state, san)),
  );
  expect([drag("e7", "e8", "king"), drag("e1", "e3")]).toEqual([null, null]);
});

test("an answer is a region of its own", () => {
  const state = chess.create({ rules: ["mr-freeze"] });
  expect(chess.regions(state)).toContain("white:d");
  expect(chess.intentToMove(state, { kind: "tap", region: "white:d" })).toMatchObject({
    type: "choose",
    value: "d",
  });
});

test("an action is a region of its own", () => {
  const { state } = scenario(null, [rule(p("offer-action", { label: "Wait", primitives: [] }))]);
  const region = chess.regions(state).find((name) => name.startsWith("action:")) ?? "";
  expect(chess.intentToMove(state, { kind: "tap", region })).toMatchObject({ type: "action" });
});
