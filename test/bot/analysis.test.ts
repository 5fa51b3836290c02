import { expect, test } from "vitest";
import { analyse } from "../../src/bot/index.js";
import { applyMove, create, listMoves, moveToSan, outcome } from "../../src/chess/index.js";

function played(start, moves) {
  let state = start;
  const san = moves.map((move) => {
    const text = moveToSan(state, move);
    state = applyMove(state, move).state;
    return text;
  });
  return { state, san };
}

test("the principal variation of a mate runs to the mate", () => {
  const state = create({ fen: "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w" });
  const { pv, winsIn } = analyse(state, { depth: 6 });
  expect(played(state, pv).san).toEqual(["Re8+", "Rxe8", "Rxe8#"]);
  expect(winsIn).toBe(3);
});

test("several lines are the best moves in order, each with its own score", () => {
  const state = create({ fen: "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w" });
  const { lines, move } = analyse(state, { depth: 4, lines: 99 });
  const scores = lines.map(({ score }) => score);
  expect(new Set(lines.map((line) => line.move)).size).toBe(listMoves(state).length);
  expect(scores).toEqual(scores.toSorted((one, other) => other - one));
  const scoreOf = (san) => lines.find((line) => moveToSan(state, line.move) === san).score;
  expect(scoreOf("h3")).toBeGreaterThan(300);
  expect(scoreOf("Ra1")).toBeLessThan(-10_000);
  expect(analyse(state, { depth: 4, lines: 3 }).lines).toHaveLength(3);
  expect(lines[0].move).toBe(move);
});

test("a forced move gets a score, and there are never more lines than moves", () => {
  const { lines } = analyse(create({ fen: "7k/8/8/8/8/1r6/r7/7K w" }), { lines: 4, depth: 4 });
  expect(lines.map(({ winsIn }) => winsIn)).toEqual([-2]);
});

test("a search with no limit reports each depth until it is stopped", () => {
  const depths = [];
  const { depth } = analyse(create(), {
    onDepth: (analysis) => depths.push(analysis.depth),
    stop: () => depths.length === 6,
  });
  expect(depths).toEqual([1, 2, 3, 4, 5, 6]);
  expect(depth).toBe(6);
});

test.each([1, 2, 3])("every line can be played in a draft game with seed %i", (seed) => {
  let state = create({ seed, draft: { every: 3 } });
  let longest = 0;
  for (let step = 0; step < 30 && outcome(state).kind === "playing"; step++) {
    const { lines, move } = analyse(state, { nodes: 400, lines: 2 });
    for (const { pv } of lines) longest = Math.max(longest, played(state, pv).san.length);
    state = applyMove(state, move).state;
  }
  expect(longest).toBeGreaterThan(2);
});
