import type { Refusal } from "../types/moves.js";
import { isAttacked } from "./attacks.js";
import {
  CASTLING_KING,
  CASTLING_ROOK,
  MOVED,
  otherSide,
  type Side,
  sideOf,
  typeOf,
  WHITE,
} from "./cell.js";
import type { CastlingRule } from "./compiled-rules.js";
import { CASTLE, encodeMove } from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import { moveTablesOf } from "./move-tables.js";
import { CASTLERS, firstSquare, SETS } from "./occupancy.js";
import { KING } from "./piece-types.js";
import type { Position } from "./position.js";
import { type Judging, mayProhibit, prohibitionOf } from "./routes.js";

// A castling right is a flag on the king and one on the rook, so it goes when either does.

/** Narrower boards castle only where a FEN says so. */
export const NARROWEST_FOR_CASTLING = 8;

export function castlingRuleOf({ rules }: Position, side: number): CastlingRule {
  return side & WHITE ? rules.game.castling.white : rules.game.castling.black;
}

/** Wherever it starts, the king lands on its rule's file, as in Chess960. It must still stand on `king`. */
export function kingLanding(pos: Position, king: number, rook: number): number {
  const { landingFiles } = castlingRuleOf(pos, pos.mem[king]);
  return king - pos.geometry.fileOf(king) + landingFiles[rook > king ? 1 : 0];
}

export function rookLanding(pos: Position, king: number, rook: number): number {
  return kingLanding(pos, king, rook) + (rook > king ? -1 : 1);
}

/** The first square of the rank that a side castles on. */
export function castlingRankStart(pos: Position, side: Side): number {
  const { files, ranks } = pos.geometry;
  const { rank } = castlingRuleOf(pos, side);
  return (side === WHITE ? rank : ranks - 1 - rank) * files;
}

function isOnCastlingRank(pos: Position, side: Side, square: number): boolean {
  const file = square - castlingRankStart(pos, side);
  return file >= 0 && file < pos.geometry.files;
}

/** Gives a right to the piece that has appeared on a square, if it and its partner stand at home. */
export function regainCastling(pos: Position, square: number, onlyIfUnmoved: boolean): void {
  const { mem } = pos;
  const side = sideOf(mem[square]);
  const rule = castlingRuleOf(pos, side);
  const first = castlingRankStart(pos, side);
  const king = onlyIfUnmoved ? castlingKing(pos, side) : first + rule.kingFile;
  if (king === NO_SQUARE || !(mem[king] & side) || typeOf(mem[king]) !== (rule.king ?? KING))
    return;
  const rooks = rule.rookFiles.map((file) => first + file);
  // A rook's flag outlasts the right that went when its king moved.
  if (!(mem[king] & CASTLING_KING))
    for (const rook of rooks) if (mem[rook] & side) pos.write(rook, mem[rook] & ~CASTLING_ROOK);
  for (const rook of rooks) {
    const isRook = mem[rook] & side && rule.rooks.includes(typeOf(mem[rook]));
    if (!isRook || (square !== king && square !== rook)) continue;
    pos.write(rook, (mem[rook] & ~MOVED) | CASTLING_ROOK);
    pos.write(king, (mem[king] & ~MOVED) | CASTLING_KING);
  }
}

export function castlingKing(pos: Position, side: Side): number {
  const { mem, sets } = pos;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = sets[at + CASTLERS] & sets[at + side]; bits !== 0; bits &= bits - 1) {
      const square = firstSquare(at, bits);
      if (mem[square] & CASTLING_KING && isOnCastlingRank(pos, side, square)) return square;
    }
  }
  return NO_SQUARE;
}

export function isCastlingRook(pos: Position, square: number, side: Side): boolean {
  const cell = pos.mem[square];
  return (cell & CASTLING_ROOK) !== 0 && (cell & side) !== 0 && isOnCastlingRank(pos, side, square);
}

/** The rooks that the side still has the right to castle with. */
export function castlingRooks(pos: Position, side: Side): number[] {
  if (castlingKing(pos, side) === NO_SQUARE) return [];
  const rooks: number[] = [];
  const first = castlingRankStart(pos, side);
  for (let square = first; square < first + pos.geometry.files; square++)
    if (isCastlingRook(pos, square, side)) rooks.push(square);
  return rooks;
}

function wayRefusal(pos: Position, from: number, to: number, partner: number): Refusal | null {
  const { mem, geometry, terrain } = pos;
  const step = to > from ? 1 : -1;
  const obstacles = terrain.any !== 0 || geometry.hasHoles;
  for (let square = from; square !== to; ) {
    square += step;
    if (square !== partner && mem[square] !== 0) return "path-blocked";
    if (obstacles && (!geometry.has(square) || pos.isBlocked(square))) return "square-blocked";
  }
  return null;
}

function partRefusal(
  pos: Position,
  from: number,
  to: number,
  move: number,
  judging: Judging,
): Refusal | null {
  const cell = pos.mem[from];
  const moveTables = moveTablesOf(pos, cell, from);
  const { castles, region, traits } = moveTables;
  if (!castles || Math.abs(to - from) > traits.maxDistance || region?.[to] === 0)
    return "cannot-castle";
  if (!mayProhibit(pos)) return null;
  return prohibitionOf(pos, { cell, from, to, route: null, victim: NO_SQUARE, move }, judging);
}

/** Whether the king passes an attacked square. Its landing is tested as any move's. */
export function crossesAttack(pos: Position, king: number, landing: number): boolean {
  const { mem } = pos;
  const cell = mem[king];
  const side = sideOf(cell);
  if (!(pos.rules.checkedSides & side) || !pos.isRoyal(cell) || king === landing) return false;
  const step = landing > king ? 1 : -1;
  let attacked = false;
  for (let square = king + step; square !== landing && !attacked; square += step) {
    const mark = pos.mark();
    pos.write(king, 0);
    pos.write(square, cell);
    attacked = isAttacked(pos, square, otherSide(side));
    pos.undo(mark);
  }
  return attacked;
}

/** Why movement or a prohibition forbids castling, or null. King safety is judged elsewhere. */
export function castlingRefusal(
  pos: Position,
  king: number,
  rook: number,
  judging: Judging,
): Refusal | null {
  const kingTo = kingLanding(pos, king, rook);
  const rookTo = rookLanding(pos, king, rook);
  const rank = pos.geometry.rankOf(king);
  if (rookTo < 0 || pos.geometry.rankOf(kingTo) !== rank || pos.geometry.rankOf(rookTo) !== rank)
    return "cannot-castle";
  const inTheWay = wayRefusal(pos, king, kingTo, rook) ?? wayRefusal(pos, rook, rookTo, king);
  if (inTheWay) return inTheWay;
  // With no rule about any piece or move, nothing else can forbid it.
  if (pos.rules.pieceRules.length === 0 && !mayProhibit(pos)) return null;
  const move = encodeMove(king, rook, CASTLE);
  return (
    partRefusal(pos, king, kingTo, move, judging) ?? partRefusal(pos, rook, rookTo, move, judging)
  );
}
