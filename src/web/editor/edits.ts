import type { Color, PieceType, SquareName } from "../../chess/index.js";
import { fileIndex, rankIndex, squareName } from "../board/geometry.js";
import {
  NO_PAST,
  type Sketch,
  type SketchPiece,
  usualRook,
  type Wing,
  wingsOf,
} from "../setup/sketch.js";

export type Kind = Omit<SketchPiece, "square">;

export function pieceAt({ pieces }: Sketch, square: SquareName): SketchPiece | undefined {
  return pieces.find((piece) => piece.square === square);
}

/** Leaves an empty square, whether a piece or a hole was there. */
export function erased(sketch: Sketch, square: SquareName): Sketch {
  const { board, pieces, promoted } = sketch;
  if (!pieceAt(sketch, square) && !board.holes.includes(square)) return sketch;
  return {
    ...sketch,
    board: { ...board, holes: board.holes.filter((hole) => hole !== square) },
    pieces: pieces.filter((piece) => piece.square !== square),
    promoted: promoted.filter((other) => other !== square),
  };
}

export function placed(sketch: Sketch, { type, color }: Kind, square: SquareName): Sketch {
  const emptied = erased(sketch, square);
  return { ...emptied, pieces: [...emptied.pieces, { type, color, square }] };
}

/** Stamping a piece on its own kind takes it off again. */
export function stamped(sketch: Sketch, kind: Kind, square: SquareName): Sketch {
  const there = pieceAt(sketch, square);
  const same = there?.type === kind.type && there.color === kind.color;
  return same ? erased(sketch, square) : placed(sketch, kind, square);
}

/** `to` is null off the board. */
export function moved(sketch: Sketch, from: SquareName, to: SquareName | null): Sketch {
  const piece = pieceAt(sketch, from);
  if (!piece || from === to) return sketch;
  return to ? placed(erased(sketch, from), piece, to) : erased(sketch, from);
}

export function holeToggled(sketch: Sketch, square: SquareName): Sketch {
  const emptied = erased(sketch, square);
  if (sketch.board.holes.includes(square)) return emptied;
  return { ...emptied, board: { ...emptied.board, holes: [...emptied.board.holes, square] } };
}

export function cleared({ board, turn }: Sketch): Sketch {
  return { ...NO_PAST, board, turn, pieces: [] };
}

/** Files come and go on the right, and ranks in the middle, so that each army keeps its edge. */
export function resized(sketch: Sketch, files: number, ranks: number): Sketch {
  const before = sketch.board.ranks;
  const kept = Math.min(before, ranks);
  const lower = Math.ceil(kept / 2);
  const carried = (square: SquareName): SquareName[] => {
    const [file, rank] = [fileIndex(square), rankIndex(square)];
    if (file >= files || (rank >= lower && rank < before - (kept - lower))) return [];
    return [squareName(file, rank < lower ? rank : rank + ranks - before)];
  };
  return {
    ...sketch,
    board: { files, ranks, holes: sketch.board.holes.flatMap(carried) },
    pieces: sketch.pieces.flatMap((piece) =>
      carried(piece.square).map((square) => ({ ...piece, square })),
    ),
    promoted: sketch.promoted.flatMap(carried),
    castling: sketch.castling.flatMap(carried),
  };
}

export function withTurn(sketch: Sketch, turn: Color): Sketch {
  return { ...sketch, turn, enPassant: null };
}

export function withCastling(sketch: Sketch, { rooks }: Wing, allowed: boolean): Sketch {
  const others = sketch.castling.filter((rook) => !rooks.includes(rook));
  return { ...sketch, castling: allowed ? [...others, ...rooks.slice(0, 1)] : others };
}

/**
 * Brings the rights up to date after the board has changed. Castling stays as it was set while its
 * king and rook stay on their files; otherwise it is on exactly when they stand at home.
 */
export function settled(before: Sketch, after: Sketch, types: readonly PieceType[]): Sketch {
  if (after === before) return before;
  const fileOf = (square?: SquareName): number => (square ? fileIndex(square) : -1);
  const earlier = wingsOf(before, types);
  const castling = wingsOf(after, types).flatMap((wing, index) => {
    const was = earlier[index];
    if (fileOf(was.king) !== fileOf(wing.king)) return usualRook(wing, after.board);
    const kept = wing.rooks.filter((rook) => after.castling.includes(rook));
    const sameRook = fileOf(was.rooks[0]) === fileOf(wing.rooks[0]);
    return kept.length > 0 || sameRook ? kept : usualRook(wing, after.board);
  });
  return { ...after, castling, enPassant: null };
}
