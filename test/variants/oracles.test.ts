import { expect, test } from "vitest";
import { compareGame, ORACLES } from "../../scripts/oracles/compare.js";
import { SAME_FEN } from "../../scripts/oracles/engines/ffish.js";
import { create, findMove, moveToSan, outcome } from "../../src/index.js";

// `npm run oracles` plays many more. In the game of seed 4 the players shuffle until they repeat.
test.each(Object.keys(ORACLES))("%s plays as its oracle does, ply by ply", (variant) => {
  for (const seed of SAME_FEN.includes(variant) ? [1, 4] : [1, 2, 3]) {
    expect(compareGame(variant, seed)).toMatchObject({
      difference: null,
      ending: expect.stringMatching(/^chess\./),
    });
  }
});

test("giveaway plays on with bishops of opposite colours", () => {
  const state = create({ variant: "giveaway", fen: "8/8/8/5B2/8/8/8/2b5 b - - 0 63" });
  expect(outcome(state).kind).toBe("playing");
});

test("a duck on the square that a piece left tells that piece from its rival", () => {
  const state = create({ variant: "duck", fen: "4k3/8/8/8/8/2N5/8/4K1N1 w - - 0 1" });
  const written = ["Nge2,g1", "Ne2,g1", "Nge2,a3"].map((san) =>
    moveToSan(state, findMove(state, san)),
  );
  expect(written).toEqual(["Ne2,g1", "Ne2,g1", "Nge2,a3"]);
});
