import { kingLanding } from "../board/castling.js";
import { typeOf } from "../board/cell.js";
import { FILE_LETTERS, NO_SQUARE } from "../board/geometry.js";
import { victimOf } from "../board/make.js";
import { CASTLE, DROP, fromOf, hasMover, kindOf, moveTypeOf, toOf } from "../board/move-code.js";
import { NO_TYPE, PAWN } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import { listingOf } from "../listing.js";
import { plainId } from "../shipped.js";
import { inspect } from "../table.js";
import type { Move } from "../types/moves.js";
import type { ChessState } from "../types/state.js";
import { moveToText } from "./move-text.js";

export const MAX_MOVE_LENGTH = 200;
const FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
export const CASTLING = /^[O0o]-?[O0o](-?[O0o])?$/;
const DROPPING = /^([A-Za-z])?@([a-l]\d{1,2})$/;
/** Letter, file and rank of the start, a dash or an x, the target, the promotion. */
export const MOVING = /^([A-Z])?([a-l])?(\d{1,2})?([-x:])?([a-l]\d{1,2})[=/(]?([A-Za-z])?\)?$/;

const ONLY_SQUARES = /^([a-l]\d{1,2}[-x\s]?)?[a-l]\d{1,2}=?[a-z]?$/i;

type PlayTest = (play: number) => boolean;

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
function readings(pos: Position, text: string): PlayTest[] {
  const { geometry, mem } = pos;
  const castling = CASTLING.exec(text);
  if (castling)
    return [
      (play) =>
        kindOf(play) === CASTLE && toOf(play) < fromOf(play) === (castling[1] !== undefined),
    ];
  const dropping = DROPPING.exec(text);
  if (dropping) {
    const type = dropping[1] ? typeOfLetter(pos, dropping[1]) : PAWN;
    return [
      (play) =>
        kindOf(play) === DROP &&
        moveTypeOf(play) === type &&
        geometry.names[toOf(play)] === dropping[2],
    ];
  }
  const moving = MOVING.exec(text);
  if (!moving) return [];
  const [, letter, file, rank, link, target, promotion] = moving;
  const to = geometry.named(target);
  const anyPiece = !letter && file && rank;
  const startsRight = (play: number): boolean => {
    const name = geometry.names[fromOf(play)];
    const rightType =
      anyPiece || typeOf(mem[fromOf(play)]) === (letter ? typeOfLetter(pos, letter) : PAWN);
    return (
      Boolean(rightType) && (!file || name.charAt(0) === file) && (!rank || name.slice(1) === rank)
    );
  };
  const fits: PlayTest = (play) =>
    hasMover(play) &&
    toOf(play) === to &&
    startsRight(play) &&
    moveTypeOf(play) === (promotion ? typeOfLetter(pos, promotion) : NO_TYPE);
  // A pawn's capture always names its file, so a bare square is never one.
  const bare = !letter && !file && !rank && link !== "x";
  const plain: PlayTest = (play) =>
    fits(play) && kindOf(play) !== CASTLE && !(bare && victimOf(pos, play) !== NO_SQUARE);
  const castles: PlayTest = (play) =>
    kindOf(play) === CASTLE &&
    !promotion &&
    startsRight(play) &&
    (toOf(play) === to || kingLanding(geometry, fromOf(play), toOf(play)) === to);
  return file && rank ? [plain, castles] : [plain];
}

/** Every listed move that the text could mean: more than one when it is ambiguous. */
export function movesMeant(state: ChessState, typed: string): Move[] {
  if (typeof typed !== "string" || typed.length > MAX_MOVE_LENGTH) return [];
  const { plays, moves } = listingOf(state);
  const text = typed.trim();
  if (state.extras.suspended || /^(pass|action:.*)$/i.test(text)) {
    const exact = moves.filter((move) => moveToText(state, move) === text);
    return exact.length > 0
      ? exact
      : moves.filter((move) => plainId(moveToText(state, move)) === plainId(text));
  }
  return inspect(state, (pos) => {
    for (const test of spellings(pos, text).flatMap((spelling) => readings(pos, spelling))) {
      const found = moves.filter((_, index) => test(plays[index]));
      if (found.length > 0) return found;
    }
    return [];
  });
}

/** The listed move for a text as `moveToText` writes it, or for SAN; null when there is not exactly one. */
export function findMove(state: ChessState, text: string): Move | null {
  const found = movesMeant(state, text);
  return found.length === 1 ? found[0] : null;
}
