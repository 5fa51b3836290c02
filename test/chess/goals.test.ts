import { expect, test } from "vitest";
import { applyMove, create, listMoves, type Setup, variants, view } from "../../src/chess/index.js";

const goalsOf = (setup: Setup) => view(create(setup)).board.goals;

test("the squares that win are in the view, on any board", () => {
  expect(goalsOf({ variant: "king-of-the-hill" })).toEqual(["d4", "e4", "d5", "e5"]);
  expect(goalsOf({ variant: "gardner", rules: ["king-of-the-hill"] })).toEqual(["c3"]);
  expect(goalsOf({ variant: "racing-kings" })).toEqual([..."abcdefgh"].map((file) => `${file}8`));
});

test("other ways to win mark no square", () => {
  const marked = variants.filter(({ id }) => goalsOf({ variant: id })).map(({ id }) => id);
  expect(marked).toEqual(["king-of-the-hill", "racing-kings"]);
});

test("they go with their rule", () => {
  const first = create({ rules: [{ rule: "king-of-the-hill", plies: 1 }] });
  expect(view(first).board.goals).toHaveLength(4);
  expect(view(applyMove(first, listMoves(first)[0]).state).board.goals).toBeUndefined();
});
