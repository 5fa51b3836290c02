import { Chess, normalizeMove } from "chessops/chess";
import { makeFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import { makeSquare, parseUci, squareRank } from "chessops/util";
import { expect, test } from "vitest";
import {
  create,
  findMove,
  listMoves,
  moveToSan,
  moveToText,
  outcome,
  perft,
  toFen,
} from "../../../src/index.js";
import { randomPlay } from "./dice.js";

const CASTLING = { e1h1: "e1g1", e1a1: "e1c1", e8h8: "e8g8", e8a8: "e8c8" };

function oracleMoves(position) {
  return [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const text = makeSquare(from) + makeSquare(to);
      const role = position.board.getRole(from);
      if (role === "king") return CASTLING[text] ?? text;
      return role === "pawn" && [0, 7].includes(squareRank(to))
        ? [..."qrbn"].map((letter) => text + letter)
        : text;
    }),
  );
}

test("the legal moves, SAN, FEN and result are those of chessops at every ply of 200 random games", () => {
  const reasons = new Set();
  for (let seed = 1; seed <= 200; seed++) {
    const position = Chess.default();
    for (const { state, move, next } of randomPlay(
      create({ seed, automaticDraws: false }),
      seed,
      250,
    )) {
      const theirs = normalizeMove(position, parseUci(moveToText(state, move)));
      const san = makeSan(position, theirs);
      const texts = listMoves(state).map((listed) => moveToText(state, listed));
      const expected = oracleMoves(position).sort().join();
      position.play(theirs);
      const ours = [
        texts.sort().join(),
        moveToSan(state, move),
        moveToText(state, findMove(state, san)),
        toFen(next),
        outcome(next).kind !== "playing",
        outcome(next).winner,
      ];
      const over = position.isCheckmate() || position.isStalemate();
      const right = [
        expected,
        san,
        moveToText(state, move),
        makeFen(position.toSetup()),
        over,
        position.outcome()?.winner,
      ];
      // chessops caps its halfmove clock when it writes a FEN.
      if (position.halfmoves <= 150) expect(ours.join("|")).toBe(right.join("|"));
      reasons.add(outcome(next).reasonKey);
    }
  }
  expect(reasons).toEqual(new Set([undefined, "chess.win.checkmate", "chess.draw.stalemate"]));
});

// The widely published counts for these positions.
test.each([
  ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609],
  ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603],
  ["8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624],
  ["r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333],
  ["rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487],
])("perft of %s at depth %i", (fen, depth, leaves) => {
  expect(perft(create({ fen }), depth)).toBe(leaves);
});
