import { expect, test } from "vitest";
import { Candidates } from "../../src/bot/candidates.js";
import { Ordering } from "../../src/bot/ordering.js";
import { PieceTables } from "../../src/bot/piece-tables.js";
import { gainOf, losesExchange } from "../../src/bot/tactics.js";
import { listLegalMoves } from "../../src/chess/board/legal.js";
import { listingOf, playOf } from "../../src/chess/listing.js";
import { inspect } from "../../src/chess/table.js";
import { create, findMove, moveToText } from "../../src/index.js";

const codeOf = (state, text) => playOf(state, findMove(state, text));

test.each([
  ["a free pawn", "7k/8/8/3p4/8/8/8/3R3K w", "d1d5", false],
  ["a defended pawn", "7k/8/4p3/3p4/8/8/8/3R3K w", "d1d5", true],
  ["a rook behind a rook", "3r3k/8/8/3p4/8/8/3R4/3R3K w", "d2d5", false],
  ["two of them on each side", "3r3k/3r4/8/3p4/8/8/3R4/3R3K w", "d2d5", true],
  ["a bishop for a knight", "7k/8/4p3/3n4/8/8/6B1/7K w", "g2d5", false],
  ["a king that may take back", "8/8/4k3/3p4/8/8/8/3R3K w", "d1d5", true],
  ["a king that may not", "8/8/4k3/3p4/8/8/6B1/3R3K w", "d1d5", false],
  ["a step into a pawn's reach", "7k/8/4p3/8/8/8/8/3R3K w", "d1d5", true],
  ["a promotion that is taken at once", "r6k/3P4/8/8/8/8/8/7K w", "d7d8q", true],
])("exchanges: %s", (_, fen, text, loses) => {
  const state = create({ fen });
  const play = codeOf(state, text);
  inspect(state, (pos) => {
    const tables = new PieceTables(pos);
    const before = pos.mem.slice();
    expect(losesExchange(pos, tables, play, gainOf(pos, tables, play))).toBe(loses);
    expect(pos.mem).toEqual(before);
  });
});

test("each play is handed out once: the hint, then the captures that win material", () => {
  const state = create({ fen: "7k/8/4p3/3p4/n7/8/8/R2Q3K w" });
  const { plays, moves } = listingOf(state);
  const hint = codeOf(state, "h1h2");
  const order = inspect(state, (pos) => {
    const candidates = new Candidates(pos, new PieceTables(pos), new Ordering(), 1);
    listLegalMoves(pos, candidates.list);
    candidates.begin(hint, true);
    return plays.map((_, index) => candidates.next(index));
  });
  expect(order.toSorted()).toEqual(plays.toSorted());
  const texts = order.map((play) => moveToText(state, moves[plays.indexOf(play)]));
  expect(texts.slice(0, 3)).toEqual(["h1h2", "a1a4", "d1a4"]);
});
