import { engineContractProblems, goldenProblem } from "houserules/kit";
import { expect, test } from "vitest";
import { game } from "../../src/games/my-game/index.js";
import golden from "./my-game.golden.json" with { type: "json" };

const fourShort = { ...game.testing.examples.start, target: 15, total: 11, offer: [2, 4, 7] };
const take = (number: number) => game.applyMove(fourShort, { type: "take", number }).state;

test("landing on the target wins", () => {
  expect(game.outcome(take(4)).kind).toBe("won");
});

test("going past the target loses", () => {
  expect(game.outcome(take(7))).toEqual({ kind: "lost", reasonKey: "my-game.lose.overshot" });
});

test("a number that is not on offer is refused", () => {
  expect(() => take(3)).toThrow(RangeError);
});

test("the game keeps the contract", () => {
  expect(engineContractProblems(game)).toEqual([]);
});

test("the pinned game still plays the same", () => {
  expect(goldenProblem(game, golden)).toBeNull();
});
