import { expect, test } from "vitest";
import { compareGame, ORACLES } from "../../scripts/oracles/compare.js";

// `npm run oracles` plays many more.
test.each(Object.keys(ORACLES))("%s plays as its oracle does, ply by ply", (variant) => {
  for (const seed of [1, 2, 3]) {
    expect(compareGame(variant, seed)).toMatchObject({
      difference: null,
      ending: expect.stringMatching(/^chess\./),
    });
  }
});
