import type { Writable } from "../../kit/json.js";
import type { PieceType } from "../types/basics.js";
import type { PieceRef } from "../types/events.js";
import type { Piece } from "../types/state.js";
import {
  CASTLING_KING,
  CASTLING_ROOK,
  CROWN_BITS,
  CROWNED,
  colorOf,
  idOf,
  MOVED,
  makeCell,
  PROMOTED,
  sideFor,
  typeOf,
  UNCROWNED,
} from "./cell.js";
import { typeIndex } from "./piece-types.js";

// Between the core's packed cells and the JSON that states and events hold.

export function pieceRef(types: readonly PieceType[], cell: number): PieceRef {
  return { id: idOf(cell), type: types[typeOf(cell)].id, color: colorOf(cell) };
}

export function pieceOfCell(types: readonly PieceType[], cell: number): Piece {
  const piece: Writable<Piece> = pieceRef(types, cell);
  if (cell & MOVED) piece.moved = true;
  if (cell & PROMOTED) piece.promoted = true;
  if (cell & CASTLING_KING) piece.castles = "king";
  if (cell & CASTLING_ROOK) piece.castles = "rook";
  if (cell & CROWN_BITS) piece.crown = (cell & CROWNED) !== 0;
  return piece;
}

export function cellOfPiece(types: readonly PieceType[], piece: Piece): number {
  return (
    makeCell(typeIndex(types, piece.type), sideFor(piece.color), piece.id) |
    (piece.moved ? MOVED : 0) |
    (piece.promoted ? PROMOTED : 0) |
    (piece.castles === "king" ? CASTLING_KING : 0) |
    (piece.castles === "rook" ? CASTLING_ROOK : 0) |
    (piece.crown === undefined ? 0 : piece.crown ? CROWNED : UNCROWNED)
  );
}
