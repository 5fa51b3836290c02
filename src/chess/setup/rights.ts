import { castlingRankStart, castlingRuleOf, NARROWEST_FOR_CASTLING } from "../board/castling.js";
import {
  CASTLING_KING,
  CASTLING_ROOK,
  forwardOf,
  MOVED,
  SIDES,
  type Side,
  typeOf,
  WHITE,
} from "../board/cell.js";
import { passersOf } from "../board/en-passant.js";
import { FILE_LETTERS, NO_SQUARE } from "../board/geometry.js";
import { moveTablesOf } from "../board/move-tables.js";
import { isOpenByRule, type PassedSquare, setPassedSquares } from "../board/passed-squares.js";
import { KING, ROOK } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import type { Problem } from "../types/basics.js";
import type { Start } from "../types/start.js";

// Gives a starting position the castling and en-passant rights that it claims and can have.

function backRank(pos: Position, side: Side): number[] {
  const first = castlingRankStart(pos, side);
  const squares = Array.from({ length: pos.geometry.files }, (_, file) => first + file);
  return squares.filter((square) => pos.mem[square] & side && !(pos.mem[square] & MOVED));
}

/** The royal king, else any royal, else the king: whichever the rules make the castler. */
function castlerOf(pos: Position, side: Side): number | undefined {
  const squares = backRank(pos, side);
  const royals = squares.filter((square) => pos.isRoyal(pos.mem[square]));
  const isKing = (square: number): boolean => typeOf(pos.mem[square]) === KING;
  const { types } = pos.rules.royalty[side === WHITE ? "white" : "black"];
  const rule = castlingRuleOf(pos, side);
  const usual =
    types.length === 0
      ? squares.filter(isKing)
      : types.includes(KING)
        ? royals.filter(isKing)
        : royals;
  const kings =
    rule.king === null ? usual : squares.filter((at) => typeOf(pos.mem[at]) === rule.king);
  const atHome = kings.find((square) => pos.geometry.fileOf(square) === rule.kingFile);
  const king = (rule.isSet ? atHome : undefined) ?? kings.at(0);
  return king !== undefined && !moveTablesOf(pos, pos.mem[king], king).traits.blocked.has("castle")
    ? king
    : undefined;
}

function rookFor(pos: Position, side: Side, king: number, letter: string): number | undefined {
  const rule = castlingRuleOf(pos, side);
  const rooks = backRank(pos, side).filter(
    (square) => rule.rooks.includes(typeOf(pos.mem[square])) && square !== king,
  );
  const [first, last] = rule.rookFiles.map((file) => castlingRankStart(pos, side) + file);
  if (letter === "k") return rooks.findLast((square) => square > king && square <= last);
  if (letter === "q") return rooks.find((square) => square < king && square >= first);
  return rooks.find((square) => FILE_LETTERS[pos.geometry.fileOf(square)] === letter);
}

function usualLetters(pos: Position, king: number | undefined, anywhere: boolean): string[] {
  if (king === undefined) return [];
  const rule = castlingRuleOf(pos, pos.mem[king]);
  const { isSet, kingFile, rookFiles } = rule;
  if (!isSet && pos.geometry.files < NARROWEST_FOR_CASTLING) return [];
  // Pieces that do not usually castle have no usual squares to do it from.
  if (anywhere || (rule.king ?? KING) !== KING || !rule.rooks.includes(ROOK)) return ["k", "q"];
  return pos.geometry.fileOf(king) === kingFile
    ? rookFiles.toReversed().map((file) => FILE_LETTERS[file])
    : [];
}

/** In a game with gating, a file's letter in the castling field stands for a gate. */
export function claimsGate(pos: Position, { castling }: Start, square: number): boolean {
  if (!pos.rules.game.gating) return false;
  const letter = FILE_LETTERS[pos.geometry.fileOf(square)];
  return castling?.includes(pos.mem[square] & WHITE ? letter.toUpperCase() : letter) ?? true;
}

interface Claim {
  readonly letter: string;
  /** Null when the position has no such king and rook. */
  readonly pair: { readonly king: number; readonly rook: number } | null;
}

function claimsOf(pos: Position, side: Side, start: Start, chess960: boolean): Claim[] {
  const king = castlerOf(pos, side);
  const given = (start.castling?.match(side === WHITE ? /[A-Z]/g : /[a-z]/g) ?? []).filter(
    (letter) => !pos.rules.game.gating || chess960 || /[kq]/i.test(letter),
  );
  const letters = start.castling === null ? usualLetters(pos, king, chess960) : given;
  const wings = new Set<boolean>();
  return letters.map((letter) => {
    const rook = king === undefined ? undefined : rookFor(pos, side, king, letter.toLowerCase());
    if (king === undefined || rook === undefined || wings.has(rook > king))
      return { letter, pair: null };
    wings.add(rook > king);
    return { letter, pair: { king, rook } };
  });
}

function warning(code: string, message: string): Problem {
  return { code: `fen.${code}`, path: "fen", message };
}

function grantCastling(pos: Position, start: Start, chess960: boolean): Problem[] {
  const { geometry } = pos;
  const claims = SIDES.flatMap((side) => claimsOf(pos, side, start, chess960));
  // X-FEN lets a king castle from any file. But where some right is plainly impossible, the field
  // is a "KQkq" left over from another position, and a king that has left home has none either.
  const isStale = claims.some(({ pair }) => pair === null);
  const warnings = claims.flatMap(({ letter, pair }) => {
    const isAway =
      pair !== null &&
      !chess960 &&
      !castlingRuleOf(pos, pos.mem[pair.king]).isSet &&
      /[kq]/i.test(letter) &&
      (geometry.fileOf(pair.king) !== geometry.files >> 1 ||
        geometry.fileOf(pair.rook) % (geometry.files - 1) !== 0);
    const right = `The castling right "${letter}"`;
    if (pair === null || (isAway && isStale && start.castling !== null))
      return warning("castling-dropped", `${right} was dropped: this position cannot have it.`);
    pos.write(pair.rook, pos.mem[pair.rook] | CASTLING_ROOK);
    pos.write(pair.king, pos.mem[pair.king] | CASTLING_KING);
    const odd = `${right} is for a king or rook away from home, which will castle as in Chess960.`;
    return isAway ? warning("castling-away", odd) : [];
  });
  return start.castling === null ? [] : warnings;
}

/** Under a rule, the piece to be taken is the one that the field names, or else the next up the file. */
function rightsByRule(pos: Position, squares: readonly number[]): PassedSquare[] {
  const { geometry, mem, turn } = pos;
  const onBoard = squares.filter((square) => square !== NO_SQUARE);
  const named = onBoard
    .filter((square) => mem[square] !== 0)
    .sort((one, other) => geometry.rankFor(turn, one) - geometry.rankFor(turn, other));
  return onBoard.flatMap((square) => {
    let victim = named.at(0) ?? square;
    while (victim !== NO_SQUARE && mem[victim] === 0)
      victim = geometry.offset(victim, 0, -forwardOf(turn), false);
    const isRight = victim !== NO_SQUARE && victim !== square && isOpenByRule(pos, square, victim);
    return isRight ? { square, victim } : [];
  });
}

function grantEnPassant(pos: Position, field: string): Problem[] {
  const squares = (field.match(/[a-z]\d+/g) ?? []).map((name) => pos.geometry.named(name));
  const crossed = [...new Set(squares)].filter(
    (square) => square !== NO_SQUARE && pos.mem[square] === 0,
  );
  const { moves } = pos.rules.turns[pos.turn === WHITE ? "black" : "white"];
  const rights = crossed.flatMap((square) => {
    const passers = passersOf(pos, square);
    const victim = passers.find((one) => squares.includes(one)) ?? passers.at(0);
    return victim === undefined ? [] : { square, victim };
  });
  const kept =
    pos.rules.game.enPassant.length > 0
      ? rightsByRule(pos, [...new Set(squares)])
      : rights.slice(0, moves);
  setPassedSquares(pos, kept);
  if (kept.length > 0 && kept.length >= crossed.length) return [];
  const lost = crossed.filter((square) => kept.every((one) => one.square !== square));
  const named = lost.map((square) => pos.geometry.names[square]).join("") || field;
  const message = `The en-passant square ${named} was dropped: no pawn has just passed it.`;
  return [warning("en-passant-dropped", message)];
}

/** Returns a warning for each right that had to be dropped. */
export function grantRights(pos: Position, start: Start, chess960: boolean): Problem[] {
  return [
    ...grantCastling(pos, start, chess960),
    ...(start.enPassant === null ? [] : grantEnPassant(pos, start.enPassant)),
  ];
}
