import { expect, test } from "vitest";
import {
  checkSetup,
  create,
  layoutFromFen,
  makeRecord,
  readPgn,
  toFen,
  writePgn,
} from "../../src/index.js";
import { START } from "../chess/scenario.js";

const SHORT = START.replace("8/", "");
const { layout: SHORT_LAYOUT } = layoutFromFen(SHORT);

test.each([
  [{ variant: "atomic", fen: SHORT }, "The FEN has 7 ranks, but Atomic has 8."],
  [{ variant: "atomic", fen: START.replace("8/", "8/8/") }, "has 9 ranks"],
  [{ layout: "chess960", fen: SHORT }, "but Chess960 has 8."],
  [{ layout: SHORT_LAYOUT, fen: START }, "has 8 ranks, but Custom position has 7."],
  [{ variant: "gardner", fen: "k4/5/5/4K" }, "has 4 ranks, but Gardner has 5."],
  [{ variant: "atomic", fen: "8/4k3/K7 w" }, "has 3 ranks, but Atomic has 8."],
  [{ variant: "capablanca", fen: "k9/10/10/10/10/10/1R7K" }, "If a board of 10×7 is meant"],
])("a FEN that is one rank off a fixed size is refused (%#)", (setup, says) => {
  expect(checkSetup(setup).errors).toMatchObject([
    { code: "fen.rank-count", message: expect.stringContaining(says) },
  ]);
});

test.each([SHORT, "KNR2rnk w"])(
  "with neither a variant nor a layout it is a warning: %s",
  (fen) => {
    expect(checkSetup({ fen })).toMatchObject({
      errors: [],
      warnings: [{ code: "fen.rank-count" }],
    });
  },
);

test.each([
  { variant: "atomic", layout: SHORT_LAYOUT, fen: SHORT },
  { variant: "atomic", layout: "empty", fen: SHORT },
  { variant: "atomic", fen: "rnbqk/ppppp/5/PPPPP/RNBQK" },
  { fen: "k2/3/1RK" },
  { fen: "KNR1rnk w" },
  { variant: "gardner", fen: START.replace("KQkq", "-") },
])("a size that is plainly meant is taken (%#)", (setup) => {
  expect(checkSetup(setup)).toMatchObject({ errors: [], warnings: [] });
});

test("a PGN game whose FEN lacks a rank is reported", () => {
  expect(readPgn(`[FEN "${SHORT}"]\n\n1. e3 *`).problems).toMatchObject([
    { code: "fen.rank-count", game: 1 },
  ]);
});

test.each(["chess", "atomic"])("%s on a board of seven ranks comes back from PGN", (variant) => {
  const { games } = readPgn(writePgn(makeRecord({ variant, layout: SHORT_LAYOUT }, [])));
  expect(games.map(({ state }) => toFen(state))).toEqual([SHORT]);
});

test("a variant's own FEN keeps its pieces when a rule gives them other letters", () => {
  const state = create({ variant: "gardner", rules: ["amazon"] });
  expect(toFen(state)).toBe("rnbak/ppppp/5/PPPPP/RNBAK w - - 0 1");
});
