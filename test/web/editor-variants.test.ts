import { expect, test } from "vitest";
import { applyMove, create, findMove, toFen, variants, withoutSecrets } from "../../src/index.js";
import { drawingOf, drawn } from "../../src/web/editor/drawing.js";
import { setupFromLink } from "../../src/web/lobby/link.js";
import { withLayout } from "../../src/web/setup/selection.js";

const fenOf = (setup) => toFen(withoutSecrets(create({ seed: 1, ...setup })));

test.each(variants.filter(({ fen }) => fen))(
  "the editor gives back the start of $id as it was",
  ({ id }) => {
    const setup = { variant: id };
    expect(fenOf(withLayout(setup, drawn(drawingOf(setup), setup)))).toBe(fenOf(setup));
  },
);

test.each([
  ["duck", "e4,d5"],
  ["shogi", "c3c4 g7g6 b2h8+"],
  ["seirawan", "Nf3/H"],
  ["sittuyin", "R@a1"],
  ["shako", "e5"],
])("a link opens a later position of %s", (variant, moves) => {
  let state = create({ variant });
  for (const text of moves.split(" ")) state = applyMove(state, findMove(state, text)).state;
  const fen = toFen(state);
  expect(fenOf(setupFromLink(`?${new URLSearchParams({ variant, fen })}`))).toBe(fen);
});
