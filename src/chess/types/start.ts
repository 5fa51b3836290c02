import type { BoardShape, ByColor, Color, SquareName } from "./basics.js";

export interface StartPiece {
  readonly type: string;
  readonly color: Color;
  readonly square: number;
  /** Absent where the source does not say, as in a FEN. */
  readonly moved?: boolean;
  readonly promoted?: boolean;
}

/** A starting position as a FEN or a layout gives it, before any rule has been considered. */
export interface Start {
  readonly board: BoardShape;
  readonly pieces: readonly StartPiece[];
  readonly hands: ByColor<Readonly<Record<string, number>>>;
  readonly turn: Color;
  /** The letters of a FEN's castling field; null to allow it wherever king and rook stand at home. */
  readonly castling: string | null;
  readonly enPassant: SquareName | null;
  readonly checks: {
    readonly counts: "left" | "given";
    readonly white: number;
    readonly black: number;
  } | null;
  /** The limit of a count towards a draw, in plies. `halfmoves` then holds how far it has come. */
  readonly countLimit?: number;
  readonly halfmoves: number;
  readonly fullmoves: number;
}

export const NO_HISTORY = {
  hands: { white: {}, black: {} },
  turn: "white",
  castling: null,
  enPassant: null,
  checks: null,
  halfmoves: 0,
  fullmoves: 1,
} as const satisfies Partial<Start>;
