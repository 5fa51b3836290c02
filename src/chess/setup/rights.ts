import { backRankStart } from "../board/castling.js";
import {
  CASTLING_KING,
  CASTLING_ROOK,
  forwardOf,
  MOVED,
  otherSide,
  SIDES,
  type Side,
  typeOf,
  WHITE,
} from "../board/cell.js";
import { FILE_LETTERS, NO_SQUARE } from "../board/geometry.js";
import { KING, ROOK } from "../board/piece-types.js";
import { EN_PASSANT_SQUARE, EN_PASSANT_VICTIM, type Position } from "../board/position.js";
import { profileOf } from "../board/profile.js";
import type { Problem } from "../types/basics.js";
import type { Start } from "./start.js";

// Gives a starting position the castling and en-passant rights that it claims and can have.

/** Narrower boards castle only where a FEN says so. */
export const NARROWEST_FOR_CASTLING = 8;

function backRank(pos: Position, side: Side): number[] {
  const first = backRankStart(pos.geometry, side);
  const squares = Array.from({ length: pos.geometry.files }, (_, file) => first + file);
  return squares.filter((square) => pos.mem[square] & side && !(pos.mem[square] & MOVED));
}

/** The royal king, else any royal, else the king: whichever the rules make the castler. */
function castlerOf(pos: Position, side: Side): number | undefined {
  const squares = backRank(pos, side);
  const royals = squares.filter((square) => pos.isRoyal(pos.mem[square]));
  const isKing = (square: number): boolean => typeOf(pos.mem[square]) === KING;
  const { types } = pos.laws.royalty[side === WHITE ? "white" : "black"];
  const king =
    types.length === 0
      ? squares.find(isKing)
      : types.includes(KING)
        ? royals.find(isKing)
        : royals[0];
  return king !== undefined && !profileOf(pos, pos.mem[king], king).traits.blocked.has("castle")
    ? king
    : undefined;
}

function rookFor(pos: Position, side: Side, king: number, letter: string): number | undefined {
  const rooks = backRank(pos, side).filter(
    (square) => typeOf(pos.mem[square]) === ROOK && square !== king,
  );
  if (letter === "k") return rooks.findLast((square) => square > king);
  if (letter === "q") return rooks.find((square) => square < king);
  return rooks.find((square) => FILE_LETTERS[pos.geometry.fileOf(square)] === letter);
}

function usualLetters(
  { geometry }: Position,
  king: number | undefined,
  anywhere: boolean,
): string[] {
  if (king === undefined || geometry.files < NARROWEST_FOR_CASTLING) return [];
  if (anywhere) return ["k", "q"];
  return geometry.fileOf(king) === geometry.files >> 1
    ? [FILE_LETTERS[geometry.files - 1], "a"]
    : [];
}

function grantCastling(pos: Position, side: Side, start: Start, anywhere: boolean): string[] {
  const king = castlerOf(pos, side);
  const given = start.castling?.match(side === WHITE ? /[A-Z]/g : /[a-z]/g) ?? [];
  const letters = start.castling === null ? usualLetters(pos, king, anywhere) : given;
  const granted: number[] = [];
  const dropped = letters.filter((letter) => {
    const rook = king === undefined ? undefined : rookFor(pos, side, king, letter.toLowerCase());
    if (
      king === undefined ||
      rook === undefined ||
      granted.some((other) => other > king === rook > king)
    )
      return true;
    granted.push(rook);
    pos.write(rook, pos.mem[rook] | CASTLING_ROOK);
    pos.write(king, pos.mem[king] | CASTLING_KING);
    return false;
  });
  return start.castling === null ? [] : dropped;
}

/** The enemy pawn that has just stepped twice across the square, or NO_SQUARE. */
function passerOf(pos: Position, passed: number): number {
  const { geometry, mem } = pos;
  const side = otherSide(pos.turn);
  for (const dx of [0, -1, 1]) {
    const [from, to] = [-1, 1].map((way) =>
      geometry.offset(passed, dx * way, forwardOf(side) * way),
    );
    if (from === NO_SQUARE || to === NO_SQUARE || mem[from] !== 0 || !(mem[to] & side)) continue;
    const routes = profileOf(pos, mem[to], from).movement.routes[to * geometry.size + from];
    if (geometry.rankFor(side, from) > 0 && routes?.some(({ ray }) => ray.doubleStep)) return to;
  }
  return NO_SQUARE;
}

/** Returns a warning for each right that had to be dropped. */
export function grantRights(pos: Position, start: Start, chess960: boolean): Problem[] {
  const warnings = SIDES.flatMap((side) => grantCastling(pos, side, start, chess960)).map(
    (letter) => ({
      code: "fen.castling-dropped",
      path: "fen",
      message: `The castling right "${letter}" was dropped: this position cannot have it.`,
    }),
  );
  if (start.enPassant === null) return warnings;
  const passed = pos.geometry.named(start.enPassant);
  const passer = passed === NO_SQUARE || pos.mem[passed] !== 0 ? NO_SQUARE : passerOf(pos, passed);
  if (passer === NO_SQUARE) {
    const message = `The en-passant square ${start.enPassant} was dropped: no pawn has just passed it.`;
    return [...warnings, { code: "fen.en-passant-dropped", path: "fen", message }];
  }
  pos.write(EN_PASSANT_SQUARE, passed);
  pos.write(EN_PASSANT_VICTIM, passer);
  return warnings;
}
