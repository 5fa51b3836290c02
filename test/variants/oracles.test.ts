import { expect, test } from "vitest";
import { compareGame, ORACLES } from "../../scripts/oracles/compare.js";
import { SAME_FEN } from "../../scripts/oracles/engines/ffish.js";

// `npm run oracles` plays many more. In the game of seed 4 the players shuffle until they repeat.
test.each(Object.keys(ORACLES))("%s plays as its oracle does, ply by ply", (variant) => {
  for (const seed of SAME_FEN.includes(variant) ? [1, 4] : [1, 2, 3]) {
    expect(compareGame(variant, seed)).toMatchObject({
      difference: null,
      ending: expect.stringMatching(/^chess\./),
    });
  }
});
