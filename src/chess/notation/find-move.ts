import { kingLanding } from "../board/castling.js";
import { typeOf } from "../board/cell.js";
import {
  CASTLE,
  DROP,
  fromOf,
  gatedTypeOf,
  hasMover,
  kindOf,
  moveTypeOf,
  PASS,
  thirdSquareOf,
  toOf,
} from "../board/encoded-move.js";
import { FILE_LETTERS, NO_SQUARE } from "../board/geometry.js";
import { victimOf } from "../board/make-move.js";
import { moveTablesOf } from "../board/move-tables.js";
import { NO_TYPE, PAWN, plainSide } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import { plainId } from "../catalog/shipped.js";
import type { Engine } from "../engine/engine.js";
import type { LegalMoves } from "../engine/legal-moves.js";
import { type StateOrEngine, withEngine } from "../engine/pool.js";
import type { Move } from "../types/moves.js";
import { moveToText, passingSquare } from "./move-text.js";

export const MAX_MOVE_LENGTH = 200;
const FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
export const CASTLING = /^[O0o]-?[O0o](-?[O0o])?$/;
const DROPPING = /^(\+)?([A-Za-z])?[@*]([a-l]\d{1,2})$/;
const GATED = /^([O0o-]+)\/([A-Za-z])([a-l]\d{1,2})?$/;
/** The wall comes after a comma, and in UCI after the square that the piece has reached. */
const WALLED = /^(.+?)\s*,\s*(?:[a-l]\d{1,2})?([a-l]\d{1,2})[+#!?]*$/i;
const WITH_SUFFIX = /^([a-l]\d{1,2}){2}([-+]|\+?[a-z])(,([a-l]\d{1,2}){2})?$/;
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

function hasLetter({ types }: Position, type: number, letter: string | undefined): boolean {
  if (type === NO_TYPE || letter === undefined) return type === NO_TYPE && letter === undefined;
  return (
    types[type].letter === letter.toUpperCase() || types[type].otherLetter === letter.toUpperCase()
  );
}

function isLetter(pos: Position, letter: string): boolean {
  return pos.types.some((_, type) => hasLetter(pos, type, letter));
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

function castlingReading(
  pos: Position,
  isLong: boolean,
  gate: string | undefined,
  square: string | undefined,
): MoveTest {
  return (code) =>
    kindOf(code) === CASTLE &&
    toOf(code) < fromOf(code) === isLong &&
    hasLetter(pos, gatedTypeOf(code), gate) &&
    (square === undefined || pos.geometry.names[thirdSquareOf(code)] === square);
}

/** A promoted side is dropped as `+P`, or by its own letter. */
function dropReadings(pos: Position, [, plus, letter, target]: readonly string[]): MoveTest[] {
  const drops = (code: number): boolean =>
    kindOf(code) === DROP && pos.geometry.names[toOf(code)] === target;
  const plainOf = (code: number): number => plainSide(pos.types, moveTypeOf(code));
  if (plus) return [(code) => drops(code) && hasLetter(pos, plainOf(code), letter)];
  const named: MoveTest = (code) =>
    drops(code) && (letter ? hasLetter(pos, moveTypeOf(code), letter) : moveTypeOf(code) === PAWN);
  return [(code) => named(code) && plainOf(code) === NO_TYPE, named];
}

/** The ways to read a move's text, the likeliest first. */
function readings(pos: Position, text: string): MoveTest[] {
  const { geometry, mem } = pos;
  const [, castles, gate, gateSquare] = GATED.exec(text) ?? [];
  const castling = CASTLING.exec(castles ?? text);
  if (castling) return [castlingReading(pos, castling[1] !== undefined, gate, gateSquare)];
  const dropping = DROPPING.exec(text);
  if (dropping) return dropReadings(pos, dropping);
  const moving = MOVING.exec(text);
  if (!moving) return [];
  const [, letter, file, rank, link, target, suffix] = moving;
  const to = geometry.named(target);
  const anyPiece = !letter && file && rank;
  const isRightPiece = (square: number): boolean => {
    const name = geometry.names[square];
    const type = typeOf(mem[square]);
    const rightType = anyPiece || (letter ? hasLetter(pos, type, letter) : type === PAWN);
    return (
      Boolean(rightType) && (!file || name.charAt(0) === file) && (!rank || name.slice(1) === rank)
    );
  };
  const arrives: MoveTest = (code) =>
    hasMover(code) && toOf(code) === to && isRightPiece(fromOf(code));
  const endsRight: MoveTest = (code) =>
    hasLetter(pos, Math.max(moveTypeOf(code), gatedTypeOf(code)), suffix);
  // A pawn's capture always names its file, so a bare square is never one.
  const bare = !letter && !file && !rank && link !== "x";
  const plain: MoveTest = (code) =>
    arrives(code) &&
    endsRight(code) &&
    kindOf(code) !== CASTLE &&
    !(bare && victimOf(pos, code) !== NO_SQUARE);
  const inPlace: MoveTest = (code) => plain(code) && fromOf(code) === to;
  const byKing: MoveTest = (code) =>
    kindOf(code) === CASTLE &&
    endsRight(code) &&
    thirdSquareOf(code) !== toOf(code) &&
    isRightPiece(fromOf(code)) &&
    (toOf(code) === to || kingLanding(pos, fromOf(code), toOf(code)) === to);
  // A shot at the last rank promotes nothing, but people write it as they would any such capture.
  const shoots: MoveTest = (code) =>
    arrives(code) &&
    moveTypeOf(code) === NO_TYPE &&
    moveTablesOf(pos, mem[fromOf(code)], fromOf(code)).promotesOn?.[to] === 1;
  const passes: MoveTest = (code) =>
    kindOf(code) === PASS &&
    !suffix &&
    to !== NO_SQUARE &&
    passingSquare(pos) === to &&
    isRightPiece(to);
  return [inPlace, plain, ...(file && rank ? [byKing] : []), ...(suffix ? [shoots] : []), passes];
}

/** The listed moves that a text in SAN, or nearly, could mean. */
function readMoves(pos: Position, { codes, moves }: LegalMoves, typed: string): Move[] {
  const [, text = typed, wall] = (pos.rules.game.wall && WALLED.exec(typed)) || [];
  const hasWall = (move: Move): boolean =>
    !wall || ("wall" in move && move.wall === wall.toLowerCase());
  for (const test of spellings(pos, text).flatMap((spelling) => readings(pos, spelling))) {
    const found = moves.filter((move, index) => test(codes[index]) && hasWall(move));
    if (found.length > 0) return found;
  }
  return [];
}

function matchesIn(engine: Engine, text: string): Move[] {
  const { state } = engine;
  const legal = engine.legalMoves();
  const { moves } = legal;
  const written = (): Move[] => moves.filter((move) => moveToText(state, move) === text);
  if (state.extras.suspended || /^action:/i.test(text)) {
    const exact = written();
    return exact.length > 0
      ? exact
      : moves.filter((move) => plainId(moveToText(state, move)) === plainId(text));
  }
  if (/^pass$/i.test(text)) return moves.filter(({ type }) => type === "pass");
  // After two squares, a sign turns a piece over and a letter may gate one in on a rook's square.
  const exact = WITH_SUFFIX.test(text) ? written() : [];
  return exact.length > 0 ? exact : engine.inspect((pos) => readMoves(pos, legal, text));
}

/** Every listed move that the text could mean: more than one when it is ambiguous. */
export function movesMeant(source: StateOrEngine, typed: string): Move[] {
  if (typeof typed !== "string" || typed.length > MAX_MOVE_LENGTH) return [];
  return withEngine(source, (engine) => matchesIn(engine.offerer(), typed.trim()));
}

/** The listed move for a text as `moveToText` writes it, or for SAN; null when there is not exactly one. */
export function findMove(source: StateOrEngine, text: string): Move | null {
  const found = movesMeant(source, text);
  return found.length === 1 ? found[0] : null;
}
