import type { Color } from "../types/basics.js";

// A cell is all that stands on a square, packed into one small integer so that a move is two
// writes. 0 is empty. From the lowest bit: side (2), crown (2), type (6), flags (4), id (16).

export const WHITE = 1;
export const BLACK = 2;
export type Side = typeof WHITE | typeof BLACK;
export const SIDES: readonly Side[] = [WHITE, BLACK];
export const SIDE_BITS = 3;

export const CROWNED = 1 << 2;
export const UNCROWNED = 1 << 3;
export const CROWN_BITS = CROWNED | UNCROWNED;

const TYPE_SHIFT = 4;
export const MAX_TYPES = 64;
const TYPE_BITS = (MAX_TYPES - 1) << TYPE_SHIFT;
/** Side, crown and type: all that a piece's move tables depends on, unless a rule singles it out. */
export const KIND_BITS = SIDE_BITS | CROWN_BITS | TYPE_BITS;
export const KINDS_PER_TYPE = 1 << TYPE_SHIFT;

export const MOVED = 1 << 10;
export const PROMOTED = 1 << 11;
export const CASTLING_KING = 1 << 12;
export const CASTLING_ROOK = 1 << 13;
export const CASTLING_BITS = CASTLING_KING | CASTLING_ROOK;

const ID_SHIFT = 14;
export const MAX_PIECE_ID = 0xffff;

export function makeCell(type: number, side: Side, id: number): number {
  return side | (type << TYPE_SHIFT) | (id << ID_SHIFT);
}

export function sideOf(cell: number): Side {
  return (cell & SIDE_BITS) as Side;
}

export function typeOf(cell: number): number {
  return (cell & TYPE_BITS) >> TYPE_SHIFT;
}

export function idOf(cell: number): number {
  return cell >> ID_SHIFT;
}

export function withType(cell: number, type: number): number {
  return (cell & ~(TYPE_BITS | CASTLING_BITS)) | (type << TYPE_SHIFT);
}

export function withSide(cell: number, side: Side): number {
  return (cell & ~(SIDE_BITS | CASTLING_BITS)) | side;
}

export function otherSide(side: Side): Side {
  return (side ^ SIDE_BITS) as Side;
}

export function sideFor(color: Color): Side {
  return color === "white" ? WHITE : BLACK;
}

export function colorOf(cellOrSide: number): Color {
  return cellOrSide & WHITE ? "white" : "black";
}

/** +1 for White, who plays up the board, and -1 for Black. */
export function forwardOf(cellOrSide: number): number {
  return cellOrSide & WHITE ? 1 : -1;
}
