import type { PieceType } from "../types/basics.js";

function usual(id: string, letter: string, value: number, betza: string): PieceType {
  const name = id.charAt(0).toUpperCase() + id.slice(1);
  return { id, name, letter, picture: id, value, betza, pawn: id === "pawn" };
}

/** Every game's types begin with these, so their indexes are constants. */
export const USUAL_TYPES: readonly PieceType[] = [
  usual("pawn", "P", 1, "fmWfcFifmnD"),
  usual("knight", "N", 3, "N"),
  usual("bishop", "B", 3, "B"),
  usual("rook", "R", 5, "R"),
  usual("queen", "Q", 9, "Q"),
  usual("king", "K", 3, "K"),
];

export const PAWN = 0;
export const KNIGHT = 1;
const BISHOP = 2;
export const ROOK = 3;
export const QUEEN = 4;
export const KING = 5;
export const NO_TYPE = -1;

export const USUAL_PROMOTIONS: readonly number[] = [QUEEN, ROOK, BISHOP, KNIGHT];

/** The promoted side of a type's pair, or NO_TYPE. */
export function promotedSide(types: readonly PieceType[], type: number): number {
  return types.findIndex(({ promotedFrom }) => promotedFrom === types[type].id);
}

/** The unpromoted side of a type's pair, or NO_TYPE. */
export function plainSide(types: readonly PieceType[], type: number): number {
  const { promotedFrom } = types[type];
  return promotedFrom === undefined ? NO_TYPE : typeIndex(types, promotedFrom);
}

export function typeIndex(types: readonly PieceType[], id: unknown): number {
  for (let index = 0; index < types.length; index++) if (types[index].id === id) return index;
  return NO_TYPE;
}

/** A type's capital in a FEN or a drop: for a promoted side, `+` and that of its plain side. */
export function fenLetterOf(types: readonly PieceType[], id: string): string {
  const type = types.find((one) => one.id === id);
  const plain = types.find((one) => one.id === type?.promotedFrom);
  return plain ? `+${plain.letter}` : (type?.letter ?? "?");
}
