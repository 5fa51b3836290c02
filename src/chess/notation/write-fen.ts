import { castlingKing, castlingRooks } from "../board/castling.js";
import { KIND_BITS, PROMOTED, SIDES, type Side, typeOf, WHITE } from "../board/cell.js";
import { FILE_LETTERS, NO_SQUARE } from "../board/geometry.js";
import { handSlot, type Position } from "../board/position.js";
import { legalEnPassant } from "../repetition.js";
import { inspect } from "../table.js";
import type { ChessState } from "../types/state.js";

function cased(letter: string, cellOrSide: number): string {
  return cellOrSide & WHITE ? letter.toUpperCase() : letter.toLowerCase();
}

function placement({ geometry, mem, types }: Position, marksPromoted: boolean): string {
  const ranks: string[] = [];
  for (let rank = geometry.ranks - 1; rank >= 0; rank--) {
    let text = "";
    for (let square = rank * geometry.files; square < (rank + 1) * geometry.files; square++) {
      const cell = mem[square];
      if (cell === 0) text += geometry.has(square) ? "." : "*";
      else
        text +=
          cased(types[typeOf(cell)].letter, cell) + (marksPromoted && cell & PROMOTED ? "~" : "");
    }
    ranks.push(text.replace(/\.+/g, (gap) => `${gap.length}`));
  }
  return ranks.join("/");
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
    const isOuter = (square: number): boolean =>
      geometry.rankOf(square) === geometry.rankOf(rook) &&
      (square - rook) * (rook - king) > 0 &&
      !((mem[square] ^ mem[rook]) & KIND_BITS);
    if (geometry.squares.some(isOuter)) return FILE_LETTERS[geometry.fileOf(rook)];
    return rook > king ? "k" : "q";
  };
  return cased(castlingRooks(pos, side).reverse().map(letterOf).join(""), side);
}

/** X-FEN, with an en-passant square only when the capture is legal. */
export function toFen(state: ChessState): string {
  return inspect(state, (pos, { usesHands }) => {
    const passed = legalEnPassant(pos);
    const limit = pos.laws.checkLimit;
    const checksLeft =
      limit === null
        ? []
        : [`${Math.max(0, limit - state.checks.white)}+${Math.max(0, limit - state.checks.black)}`];
    return [
      placement(pos, usesHands) +
        (usesHands ? `[${SIDES.map((side) => hand(pos, side)).join("")}]` : ""),
      state.turn.charAt(0),
      SIDES.map((side) => castling(pos, side)).join("") || "-",
      passed === NO_SQUARE ? "-" : pos.geometry.names[passed],
      ...checksLeft,
      state.halfmoves,
      state.fullmoves,
    ].join(" ");
  });
}
