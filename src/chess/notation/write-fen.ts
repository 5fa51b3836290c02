import { castlingKing, castlingRooks } from "../board/castling.js";
import { KIND_BITS, PROMOTED, SIDES, type Side, sideOf, typeOf, WHITE } from "../board/cell.js";
import { legalEnPassant, passersOf } from "../board/en-passant.js";
import { FILE_LETTERS } from "../board/geometry.js";
import { handSlot, type Position } from "../board/position.js";
import type { Engine } from "../engine/engine.js";
import { type StateOrEngine, withEngine } from "../engine/pool.js";

function cased(letter: string, cellOrSide: number): string {
  return cellOrSide & WHITE ? letter.toUpperCase() : letter.toLowerCase();
}

const lettersByTypes = new WeakMap<Position["types"], readonly string[]>();

/** By twice the type, plus the side. A server writes a FEN for every move, and changing case is slow. */
function lettersOf(types: Position["types"]): readonly string[] {
  const known = lettersByTypes.get(types);
  if (known) return known;
  const letters = ["", ...types.flatMap(({ letter }) => SIDES.map((side) => cased(letter, side)))];
  lettersByTypes.set(types, letters);
  return letters;
}

function placement({ geometry, mem, types }: Position, marksPromoted: boolean): string {
  const letters = lettersOf(types);
  let text = "";
  for (let rank = geometry.ranks - 1; rank >= 0; rank--) {
    let gap = 0;
    for (let square = rank * geometry.files; square < (rank + 1) * geometry.files; square++) {
      const cell = mem[square];
      if (cell === 0 && geometry.has(square)) {
        gap++;
        continue;
      }
      if (gap > 0) text += gap;
      text += cell === 0 ? "*" : letters[2 * typeOf(cell) + sideOf(cell)];
      if (marksPromoted && cell & PROMOTED) text += "~";
      gap = 0;
    }
    text += `${gap || ""}${rank > 0 ? "/" : ""}`;
  }
  return text;
}

function hand({ types, mem }: Position, side: Side): string {
  return types
    .map(({ letter }, type) => cased(letter, side).repeat(mem[handSlot(side, type)]))
    .join("");
}

/** X-FEN: K or Q for the outermost rook on a side of the king, and otherwise the rook's file. */
function castling(pos: Position, side: Side): string {
  const { geometry, mem } = pos;
  const king = castlingKing(pos, side);
  const letterOf = (rook: number): string => {
    const file = geometry.fileOf(rook);
    const [first, end] = rook > king ? [file + 1, geometry.files] : [0, file];
    for (let outer = first; outer < end; outer++)
      if (!((mem[rook - file + outer] ^ mem[rook]) & KIND_BITS)) return FILE_LETTERS[file];
    return rook > king ? "k" : "q";
  };
  return cased(castlingRooks(pos, side).reverse().map(letterOf).join(""), side);
}

/** Pawns that step diagonally can cross one square from two sides; then the pawn's is given too. */
function enPassant(pos: Position): string {
  const squares = legalEnPassant(pos).flatMap(({ square, victim }) =>
    passersOf(pos, square).length > 1 ? [square, victim] : square,
  );
  if (squares.length === 0) return "-";
  return squares
    .sort((a, b) => a - b)
    .map((square) => pos.geometry.names[square])
    .join("");
}

function fenOf(engine: Engine): string {
  const { state } = engine;
  return engine.inspect((pos, { usesHands }) => {
    const limit = pos.rules.checkLimit;
    const checksLeft =
      limit === null
        ? []
        : [`${Math.max(0, limit - state.checks.white)}+${Math.max(0, limit - state.checks.black)}`];
    return [
      placement(pos, usesHands) +
        (usesHands ? `[${SIDES.map((side) => hand(pos, side)).join("")}]` : ""),
      state.turn.charAt(0),
      SIDES.map((side) => castling(pos, side)).join("") || "-",
      enPassant(pos),
      ...checksLeft,
      state.halfmoves,
      state.fullmoves,
    ].join(" ");
  });
}

/** X-FEN, with an en-passant square only when the capture is legal. */
export function toFen(source: StateOrEngine): string {
  return withEngine(source, fenOf);
}
