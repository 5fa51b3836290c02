import { MAX_BOARD_SIDE, MIN_BOARD_SIDE } from "../../chess/board/geometry.js";
import {
  type BoardShape,
  COLORS,
  type Color,
  chess960BackRank,
  type FenFields,
  type Layout,
  type PieceType,
  type PieceView,
  type SquareName,
} from "../../chess/index.js";
import { hashJson } from "../../kit/index.js";
import { fileIndex, rankIndex, squareName } from "../board/geometry.js";

export const BOARD_SIDES = { min: MIN_BOARD_SIDE, max: MAX_BOARD_SIDE } as const;
export const MAX_NAME_LENGTH = 120;
const CUSTOM_ID_PREFIX = "custom-";

export interface SketchPiece {
  readonly type: string;
  readonly color: Color;
  readonly square: SquareName;
}

/** A starting position, which need not be playable. It holds all that a FEN can say. */
export interface Sketch extends Omit<FenFields, "castling"> {
  readonly board: Required<BoardShape>;
  readonly pieces: readonly SketchPiece[];
  readonly turn: Color;
  /** The squares of the rooks that may castle. */
  readonly castling: readonly SquareName[];
  /** Letters of the castling field that only the game's rules can place, such as gates. */
  readonly otherRights?: string;
}

export const NO_PAST = {
  castling: [],
  promoted: [],
  enPassant: null,
  hands: { white: {}, black: {} },
  checks: null,
  halfmoves: 0,
  fullmoves: 1,
} as const;

export const WINGS = ["kingside", "queenside"] as const;

/** A king, and the rooks on one side of it that it could castle with, the outermost first. */
export interface Wing {
  readonly color: Color;
  readonly side: (typeof WINGS)[number];
  readonly king?: SquareName;
  readonly rooks: readonly SquareName[];
}

/** The castling piece is whichever type is written K, as in a FEN. */
export function wingsOf({ board, pieces }: Sketch, types: readonly PieceType[]): Wing[] {
  return COLORS.flatMap((color) => {
    const back = color === "white" ? 0 : board.ranks - 1;
    const written = (letter: string): SquareName[] =>
      pieces
        .filter((piece) => piece.color === color && rankIndex(piece.square) === back)
        .filter((piece) => types.find(({ id }) => id === piece.type)?.letter === letter)
        .map(({ square }) => square)
        .sort();
    const king = written("K").at(0);
    const rooks = king ? written("R") : [];
    return WINGS.map((side) => ({
      color,
      side,
      king,
      rooks:
        side === "kingside"
          ? rooks.filter((rook) => king && rook > king).reverse()
          : rooks.filter((rook) => king && rook < king),
    }));
  });
}

/** The rook that castles without being told to: one in its corner, with the king in the middle. */
export function usualRook({ king, rooks: [rook] }: Wing, { files }: BoardShape): SquareName[] {
  if (!king || !rook || files < 8 || fileIndex(king) !== Math.floor(files / 2)) return [];
  return fileIndex(rook) % (files - 1) === 0 ? [rook] : [];
}

/** `positionNumber` counts only for a layout that is shuffled. */
export function sketchOf(
  layout: Layout,
  types: readonly PieceType[],
  positionNumber?: number,
): Sketch {
  const { files, ranks, holes = [] } = layout.board ?? { files: 8, ranks: 8 };
  const order =
    layout.shuffle && positionNumber !== undefined ? chess960BackRank(positionNumber) : [];
  const placed = layout.pieces.map(({ type, color, square: at, hasMoved }) => {
    const square = typeof at === "string" ? at : squareName(at % files, Math.floor(at / files));
    const shuffled = rankIndex(square) % (ranks - 1) === 0 ? order[fileIndex(square)] : undefined;
    return { piece: { type: shuffled ?? type, color, square }, hasMoved };
  });
  const board = { files, ranks, holes };
  const pieces = placed.map(({ piece }) => piece);
  const sketch = { ...NO_PAST, board, pieces, turn: layout.turn ?? "white" };
  const unmoved = placed.filter(({ hasMoved }) => !hasMoved).map(({ piece }) => piece);
  const castling = wingsOf({ ...sketch, pieces: unmoved }, types).flatMap((wing) =>
    layout.shuffle ? wing.rooks.slice(0, 1) : usualRook(wing, board),
  );
  return { ...sketch, castling };
}

/** The same for the same position, whatever it is called and in whatever order it was drawn. */
export function positionId({ board, pieces, turn, castling, enPassant, hands }: Sketch): string {
  const parts = [
    pieces.map(({ square, color, type }) => `${square} ${color} ${type}`),
    board.holes,
    castling,
  ].map((list) => list.toSorted());
  const hash = hashJson([board.files, board.ranks, turn, enPassant, hands, parts]);
  return CUSTOM_ID_PREFIX + hash.slice(0, 12);
}

/** Never ends in half a character, which could not be put in a link. */
export function shortened(name: string, length: number): string {
  return name.slice(0, length).replace(/\p{Surrogate}/gu, "");
}

export function layoutOfSketch(sketch: Sketch, name: string, rules: readonly string[]): Layout {
  return {
    version: 1,
    id: positionId(sketch),
    name: shortened(name, MAX_NAME_LENGTH),
    source: "custom",
    board: sketch.board,
    pieces: sketch.pieces,
    turn: sketch.turn,
    suggestedPresets: rules,
  };
}

/** A piece's id is its square's, so nothing slides about while a position is drawn. */
export function pieceViews({ pieces }: Sketch): PieceView[] {
  return pieces.map(({ type, color, square }) => ({
    id: rankIndex(square) * BOARD_SIDES.max + fileIndex(square),
    type,
    color,
    square,
  }));
}
