import { expect, test } from "vitest";
import { PieceTables } from "../../src/bot/evaluation/piece-tables.js";
import { Judge } from "../../src/bot/judge/judge.js";
import { MovePicker } from "../../src/bot/search/move-picker.js";
import { Ordering } from "../../src/bot/search/ordering.js";
import { gainOf, losesStaticExchange } from "../../src/bot/search/static-exchange.js";
import { listLegalMoves } from "../../src/chess/board/legal-moves.js";
import { Engine } from "../../src/chess/engine/engine.js";
import { encodedMoveOf } from "../../src/chess/engine/legal-moves.js";
import { SearchPosition } from "../../src/chess/search/index.js";
import { create, findMove, moveToText } from "../../src/index.js";

const codeOf = (state, text) =>
  encodedMoveOf(new Engine(state).legalMoves(), findMove(state, text));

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
  const move = codeOf(state, text);
  new Engine(state).inspect((pos) => {
    const tables = new PieceTables(pos.rules);
    const before = pos.mem.slice();
    expect(losesStaticExchange(pos, tables, move, gainOf(pos, tables, move))).toBe(loses);
    expect(pos.mem).toEqual(before);
  });
});

test("each move is handed out once: the hash move, then the captures that win material", () => {
  const state = create({ fen: "7k/8/4p3/3p4/n7/8/8/R2Q3K w" });
  const { codes, moves } = new Engine(state).legalMoves();
  const hashMove = codeOf(state, "h1h2");
  const order = new Engine(state).inspect((pos) => {
    const picker = new MovePicker(pos, new Judge(new SearchPosition(state)), new Ordering(), 1);
    listLegalMoves(pos, picker.list);
    picker.begin(hashMove, true, false);
    return moves.map((_, index) => picker.next(index));
  });
  expect(order.toSorted()).toEqual(codes.toSorted());
  const texts = order.map((move) => moveToText(state, moves[codes.indexOf(move)]));
  expect(texts.slice(0, 3)).toEqual(["h1h2", "a1a4", "d1a4"]);
});
