import { describe, expect, test } from "vitest";
import { groups, variants } from "../../src/catalog/index.js";
import { applyMove, create, findMove, listMoves, moveToText, view } from "../../src/index.js";
import { byOutcome, movesBetween, withAnyWall } from "../../src/web/game/move-options.js";
import { piecesBeforeWall } from "../../src/web/game/pieces-after.js";
import { SHIPPED_GROUPS, searchVariants } from "../../src/web/layouts/variant-groups.js";

function between(setup, from, to) {
  const state = create({ seed: 1, ...setup });
  const moves = listMoves(state).filter(({ type }) => type === "move");
  return byOutcome(movesBetween(moves, view(state), { from, to }))
    .map(([move]) => moveToText(state, move))
    .sort();
}

describe.each([
  ["w", "1"],
  ["b", "8"],
])("with %s to move", (turn, rank) => {
  const at = (text) => text.replaceAll("1", rank);

  test("castling offers a gate on the king's square and on that wing's rook's", () => {
    const setup = { variant: "seirawan", fen: `r3k2r/8/8/8/8/8/8/R3K2R[Hh] ${turn} KQkq` };
    expect(between(setup, at("e1"), at("g1"))).toEqual(["e1g1", "e1g1h", "h1e1h"].map(at));
    expect(between(setup, at("e1"), at("f1"))).toEqual(["e1f1", "e1f1h"].map(at));
    expect(between(setup, at("h1"), at("e1"))).toEqual([]);
  });

  test.each(["O-O", "O-O-O", "en passant", "promotion"])(
    "while the duck is to be placed, the board shows the whole of %s",
    (kind) => {
      const white = turn === "w";
      const fen = `r3k2r/1P6/8/3pP3/3Pp3/8/1p6/R3K2R ${turn} KQkq ${white ? "d6" : "d3"}`;
      const state = create({ variant: "duck", fen });
      const texts = { "en passant": white ? "e5d6" : "e4d3", promotion: white ? "b7a8q" : "b2a1q" };
      const move = findMove(state, `${texts[kind] ?? kind},h5`);
      const standing = (pieces) =>
        pieces.map(({ square, color, type }) => `${square} ${color} ${type}`).sort();
      expect(standing(piecesBeforeWall(view(state), withAnyWall(move, listMoves(state))))).toEqual(
        standing(view(applyMove(state, move).state).pieces),
      );
    },
  );
});

test("the picker lists every variant once, under a group of the catalogue", () => {
  expect(SHIPPED_GROUPS.map(({ name }) => name)).toEqual(groups);
  expect(SHIPPED_GROUPS.flatMap((group) => group.variants)).toHaveLength(variants.length);
  expect(variants.filter(({ group }) => !group)).toEqual([]);
});

test("the picker's search reads names, other names and descriptions, in any case", () => {
  const found = (query) =>
    searchVariants(SHIPPED_GROUPS, query).flatMap((group) => group.variants.map(({ id }) => id));
  expect(found("  KOREAN chess ")).toEqual(["janggi"]);
  expect(found("shōgi")).toEqual(["minishogi", "shogi"]);
  expect(found("no such game")).toEqual([]);
});
