import fc from "fast-check";
import { expect, test } from "vitest";
import { dailySetup, lightsOut as game } from "../../src/games/lights-out/index.js";
import { solve } from "../../src/games/lights-out/rules/grid.js";
import { playBot, playChoices, seedRng } from "../../src/kit/index.js";
import { anyChoices, anySetup, RUNS, testAsGame } from "./common.js";

const { start, win, lose } = game.testing.examples;
const press = (cell: number) => ({ type: "press" as const, cell });
const lit = (cells: string) => [...cells.replaceAll(" ", "")].map((cell) => cell === "#");
const unsolvable = { ...start, size: 5, lights: lit("#".padEnd(25, ".")) };

testAsGame(game, [20]);

test.each([
  [4, ".#. ### .#."],
  [0, "##. #.. ..."],
  [5, "..# .## ..#"],
  [6, "... #.. ##."],
])("pressing cell %d switches it and its neighbours, without wrapping", (cell, expected) => {
  const { state } = game.applyMove({ ...start, lights: lit("### ### ###") }, press(cell));
  expect(state.lights).toEqual(lit(expected).map((on) => !on));
});

test("events name every light that changed", () => {
  expect(game.applyMove(start, press(0)).events).toEqual([
    { type: "cell-pressed", cell: 0, movesLeft: 3 },
    { type: "light-toggled", cell: 0, on: false },
    { type: "light-toggled", cell: 1, on: true },
    { type: "light-toggled", cell: 3, on: true },
  ]);
});

test("extra presses lower the score, and the last press of the budget can still win", () => {
  const outcomes = [2, 4, 40].map((presses) => game.outcome({ ...win, presses, budget: presses }));
  expect(outcomes).toEqual([100, 90, 10].map((score) => ({ kind: "won", score })));
});

test("size and budget follow the difficulty", () => {
  const dealt = [0, 20, 40, 60, 100].map((difficulty) => game.create({ difficulty }));
  expect(dealt.map(({ size, budget }) => `${size}:${budget}`)).toEqual([
    "3:9",
    "4:10",
    "5:10",
    "5:13",
    "6:14",
  ]);
});

test("every puzzle is solved at par by following the hints", () => {
  const property = fc.property(anySetup, (setup) => {
    expect(game.outcome(playBot(game, setup).state)).toEqual({ kind: "won", score: 100 });
  });
  fc.assert(property, { ...RUNS, numRuns: 100 });
});

test("presses that cancel out are dealt again, so that par is the shortest solution", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { size, lights, par } = game.create({ seed, difficulty: 60 });
    expect(solve(size, lights)).toHaveLength(par);
  }
});

test("of a board's several solutions, the hints follow the shortest", () => {
  const corner = lit("..## ...# .... ....");
  expect(solve(4, corner)).toEqual([3]);
});

test("any play stays solvable and ends within the budget", () => {
  const property = fc.property(anySetup, anyChoices, (setup, choices) => {
    const { state } = playChoices(game, setup, choices);
    expect(solve(state.size, state.lights)).not.toBeNull();
    expect(state.presses).toBeLessThanOrEqual(state.budget);
  });
  fc.assert(property, RUNS);
});

test("a continue gives enough moves to finish", () => {
  expect(game.continueRun?.resume(lose)).toEqual({
    state: { ...lose, budget: 8 },
    events: [{ type: "budget-raised", from: 4, to: 8 }],
  });
});

test("a board with no solution gets no hint or continue, but the bot still moves", () => {
  expect([game.hints?.suggest(unsolvable), game.continueRun?.resume(unsolvable)]).toEqual([
    null,
    null,
  ]);
  expect(game.listMoves(unsolvable)).toContainEqual(game.testing.bot(unsolvable, seedRng(1))[0]);
});

test("the daily puzzle depends on the date alone", () => {
  expect(dailySetup("2026-09-26")).toEqual({ seed: "lights-out:2026-09-26", difficulty: 50 });
  expect(game.create(dailySetup("2026-09-26"))).not.toEqual(game.create(dailySetup("2026-09-27")));
});

test("a tap presses the cell that it names", () => {
  const taps = ["a1", "c2", "d1"].map((region) =>
    game.intentToMove(start, { kind: "tap", region }),
  );
  expect(taps).toEqual([press(0), press(5), null]);
});

test("what the player is shown", () => {
  expect(game.textPicture?.(start)).toBe("  a b c\n1 # . .\n2 . # #\n3 . # .");
  expect(game.hud({ ...start, presses: 1 }).counters.map(({ value }) => value)).toEqual([3, 4, 2]);
  expect([start, win, lose].map((state) => game.hud(state).status)).toEqual([
    { key: "lights-out.status.playing" },
    { key: "lights-out.status.won", values: { score: 100 } },
    { key: "lights-out.lose.out-of-moves" },
  ]);
});

test.each([
  { size: 4 },
  { presses: 5 },
  { par: 0 },
  { budget: 0.5 },
  { lights: Array(9).fill(1) },
  unsolvable,
])("a save with %j is refused", (damage) => {
  expect(game.parseState({ ...start, ...damage })).toBeNull();
});
