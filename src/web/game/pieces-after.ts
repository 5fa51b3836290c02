import type { BoardMove, ChessView, PieceView } from "../../chess/index.js";
import { fileIndex, rankIndex, squareName } from "../board/geometry.js";
import { castlingSide, type PieceMove, pieceOn } from "./move-options.js";

/** No piece of a game has this id. */
const NEWCOMER = -1;

function afterStep(view: ChessView, { from, to, promotion }: BoardMove): PieceView[] {
  return view.pieces
    .filter(({ square }) => square === from || square !== to)
    .map((piece) =>
      piece.square === from ? { ...piece, square: to, type: promotion ?? piece.type } : piece,
    );
}

/** Where the pieces stand if a move does only the obvious. Rules may make more of it. */
export function piecesAfter(view: ChessView, move: PieceMove): readonly PieceView[] {
  const color = move.player;
  if (move.type === "drop")
    return [...view.pieces, { id: NEWCOMER, type: move.piece, color, square: move.to }];
  if (move.from !== move.to && pieceOn(view, move.to)?.color === color) return view.pieces;
  const gated = move.gate ? [{ id: NEWCOMER, type: move.gate, color, square: move.from }] : [];
  return [...afterStep(view, move), ...gated];
}

/**
 * The pieces while a move waits for its wall. A piece on a square where the wall may go has left it:
 * it castled, or was taken en passant.
 */
export function piecesBeforeWall(view: ChessView, moves: readonly PieceMove[]): PieceView[] {
  const [move] = moves;
  const isFree = ({ square }: PieceView): boolean => moves.some(({ wall }) => wall === square);
  const side = Math.sign(castlingSide(move, view));
  const pieces = piecesAfter(view, move);
  const isOntoRook = pieces === view.pieces;
  return pieces.flatMap((piece) => {
    if (!isFree(piece)) return piece;
    if (side === 0 || isOntoRook || piece.color !== move.player) return [];
    return { ...piece, square: squareName(fileIndex(move.to) - side, rankIndex(move.to)) };
  });
}
