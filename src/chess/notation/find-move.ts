import { kingLanding } from "../board/castling.js";
import { typeOf } from "../board/cell.js";
import { CASTLE, DROP, fromOf, hasMover, kindOf, moveTypeOf, toOf } from "../board/encoded-move.js";
import { FILE_LETTERS, NO_SQUARE } from "../board/geometry.js";
import { victimOf } from "../board/make-move.js";
import { moveTablesOf } from "../board/move-tables.js";
import { NO_TYPE, PAWN } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import { plainId } from "../catalog/shipped.js";
import type { Engine } from "../engine/engine.js";
import { type StateOrEngine, withEngine } from "../engine/pool.js";
import type { Move } from "../types/moves.js";
import { moveToText } from "./move-text.js";

export const MAX_MOVE_LENGTH = 200;
const FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
export const CASTLING = /^[O0o]-?[O0o](-?[O0o])?$/;
const DROPPING = /^([A-Za-z])?@([a-l]\d{1,2})$/;
/** Letter, file and rank of the start, a dash or an x, the target, the promotion. */
export const MOVING = /^([A-Z])?([a-l])?(\d{1,2})?([-x:])?([a-l]\d{1,2})[=/(]?([A-Za-z])?\)?$/;

const ONLY_SQUARES = /^([a-l]\d{1,2}[-x\s]?)?[a-l]\d{1,2}=?[a-z]?$/i;

type MoveTest = (code: number) => boolean;

function withoutDecoration(text: string): string {
  return text
    .replace(/[♔-♟][\uFE0E\uFE0F]?/gu, (figurine) =>
      "KQRBNP".charAt(FIGURINES.indexOf(figurine.charAt(0)) % 6),
    )
    .replace(/[–—−]/g, "-")
    .replace(/×/g, "x")
    .replace(/[+#!?]*(\s*e\.?p\.?)?[+#!?]*$/, "");
}

function typeOfLetter(pos: Position, letter: string): number {
  const type = pos.types.findIndex((candidate) => candidate.letter === letter.toUpperCase());
  return type === NO_TYPE ? Number.NaN : type;
}

function isLetter(pos: Position, letter: string): boolean {
  return !Number.isNaN(typeOfLetter(pos, letter));
}

/** A move's text as it is usually written, the likeliest way first. */
export function spellings(pos: Position, typed: string): string[] {
  const bare = withoutDecoration(typed);
  // "nf3" is a knight's move, but "bxc4" is a pawn's even when no pawn can make it.
  const startsWithFile = FILE_LETTERS.slice(0, pos.geometry.files).includes(bare.charAt(0));
  const usual = startsWithFile ? bare : bare.charAt(0).toUpperCase() + bare.slice(1);
  // "E2 E4" too, but "B2c3" is a bishop's move even when only the pawn on b2 can go there.
  const startsWithPiece = /^[A-Z]\d+[-x]?[a-l]/.test(bare) && isLetter(pos, bare[0]);
  const mayBeSquares = ONLY_SQUARES.test(bare) && !startsWithPiece;
  return mayBeSquares ? [usual, bare.toLowerCase().replace(/\s/, "")] : [usual];
}

/** The ways to read a move's text, the likeliest first. */
function readings(pos: Position, text: string): MoveTest[] {
  const { geometry, mem } = pos;
  const castling = CASTLING.exec(text);
  if (castling)
    return [
      (code) =>
        kindOf(code) === CASTLE && toOf(code) < fromOf(code) === (castling[1] !== undefined),
    ];
  const dropping = DROPPING.exec(text);
  if (dropping) {
    const type = dropping[1] ? typeOfLetter(pos, dropping[1]) : PAWN;
    return [
      (code) =>
        kindOf(code) === DROP &&
        moveTypeOf(code) === type &&
        geometry.names[toOf(code)] === dropping[2],
    ];
  }
  const moving = MOVING.exec(text);
  if (!moving) return [];
  const [, letter, file, rank, link, target, promotion] = moving;
  const to = geometry.named(target);
  const anyPiece = !letter && file && rank;
  const startsRight = (code: number): boolean => {
    const name = geometry.names[fromOf(code)];
    const rightType =
      anyPiece || typeOf(mem[fromOf(code)]) === (letter ? typeOfLetter(pos, letter) : PAWN);
    return (
      Boolean(rightType) && (!file || name.charAt(0) === file) && (!rank || name.slice(1) === rank)
    );
  };
  const arrives: MoveTest = (code) => hasMover(code) && toOf(code) === to && startsRight(code);
  const fits: MoveTest = (code) =>
    arrives(code) && moveTypeOf(code) === (promotion ? typeOfLetter(pos, promotion) : NO_TYPE);
  // A pawn's capture always names its file, so a bare square is never one.
  const bare = !letter && !file && !rank && link !== "x";
  const plain: MoveTest = (code) =>
    fits(code) && kindOf(code) !== CASTLE && !(bare && victimOf(pos, code) !== NO_SQUARE);
  const castles: MoveTest = (code) =>
    kindOf(code) === CASTLE &&
    !promotion &&
    startsRight(code) &&
    (toOf(code) === to || kingLanding(geometry, fromOf(code), toOf(code)) === to);
  // A shot at the last rank promotes nothing, but people write it as they would any such capture.
  const shoots: MoveTest = (code) =>
    arrives(code) &&
    moveTypeOf(code) === NO_TYPE &&
    moveTablesOf(pos, mem[fromOf(code)], fromOf(code)).promotesOn?.[to] === 1;
  return [plain, ...(file && rank ? [castles] : []), ...(promotion ? [shoots] : [])];
}

function matchesIn(engine: Engine, text: string): Move[] {
  const { state } = engine;
  const { codes, moves } = engine.legalMoves();
  if (state.extras.suspended || /^(pass|action:.*)$/i.test(text)) {
    const exact = moves.filter((move) => moveToText(state, move) === text);
    return exact.length > 0
      ? exact
      : moves.filter((move) => plainId(moveToText(state, move)) === plainId(text));
  }
  return engine.inspect((pos) => {
    for (const test of spellings(pos, text).flatMap((spelling) => readings(pos, spelling))) {
      const found = moves.filter((_, index) => test(codes[index]));
      if (found.length > 0) return found;
    }
    return [];
  });
}

/** Every listed move that the text could mean: more than one when it is ambiguous. */
export function movesMeant(source: StateOrEngine, typed: string): Move[] {
  if (typeof typed !== "string" || typed.length > MAX_MOVE_LENGTH) return [];
  return withEngine(source, (engine) => matchesIn(engine, typed.trim()));
}

/** The listed move for a text as `moveToText` writes it, or for SAN; null when there is not exactly one. */
export function findMove(source: StateOrEngine, text: string): Move | null {
  const found = movesMeant(source, text);
  return found.length === 1 ? found[0] : null;
}
