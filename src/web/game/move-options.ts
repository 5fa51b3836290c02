import type {
  BoardMove,
  ChessView,
  Move,
  PieceType,
  PieceView,
  SquareName,
} from "../../chess/index.js";
import { fileIndex, rankOf } from "../board/geometry.js";

// Several listed moves may share their squares. These functions sort out what is left to ask.

export type PieceMove = Extract<Move, { type: "move" | "drop" }>;

export function pieceOn({ pieces }: ChessView, square: SquareName): PieceView | undefined {
  return pieces.find((piece) => piece.square === square);
}

export function squaresOf(move: PieceMove): SquareName[] {
  return move.type === "move" ? [move.from, move.to] : [move.to];
}

/** Castling that brings a piece in on the rook's square is listed from the rook to the king. */
export function gatesOnRook(move: BoardMove, view: ChessView): boolean {
  const target = move.gate === undefined ? undefined : pieceOn(view, move.to);
  return target?.color === move.player && target.royal === true;
}

/** Below zero towards the a-file, above it towards the other side, and 0 for any other move. */
export function castlingSide(move: Move, view: ChessView): number {
  if (move.type !== "move" || rankOf(move.from) !== rankOf(move.to)) return 0;
  const files = fileIndex(move.to) - fileIndex(move.from);
  if (gatesOnRook(move, view)) return -files;
  const isCastling = Math.abs(files) > 1 || pieceOn(view, move.to)?.color === move.player;
  return pieceOn(view, move.from)?.royal && isCastling ? files : 0;
}

/** The listed moves that a player means by taking a piece from one square to another. */
export function movesBetween(
  moves: readonly BoardMove[],
  view: ChessView,
  { from, to }: Pick<BoardMove, "from" | "to">,
): BoardMove[] {
  const direct = moves.filter(
    (move) => move.from === from && move.to === to && !gatesOnRook(move, view),
  );
  const side = direct.length > 0 ? castlingSide(direct[0], view) : 0;
  const onRook = moves.filter(
    (move) => move.to === from && gatesOnRook(move, view) && castlingSide(move, view) * side > 0,
  );
  return [...direct, ...onRook];
}

/** The drops of a piece in hand, which may go down on either of its sides. */
export function dropsOf(
  moves: readonly Move[],
  held: string | undefined,
  types: readonly PieceType[],
): PieceMove[] {
  if (held === undefined) return [];
  const promoted = types.find(({ promotedFrom }) => promotedFrom === held)?.id;
  return moves
    .filter((move) => move.type === "drop")
    .filter(({ piece }) => piece === held || piece === promoted);
}

/** What a move does apart from its wall. */
function outcomeOf(move: PieceMove): string {
  return (
    move.type === "drop" ? [move.piece, move.to] : [move.from, move.to, move.promotion, move.gate]
  ).join();
}

/** The moves in groups, each of which differs only in its wall. */
export function byOutcome(moves: readonly PieceMove[]): PieceMove[][] {
  const outcomes = [...new Set(moves.map(outcomeOf))];
  return outcomes.map((outcome) => moves.filter((move) => outcomeOf(move) === outcome));
}

export function withAnyWall(move: PieceMove, moves: readonly Move[]): PieceMove[] {
  return moves
    .filter((other) => other.type === "move" || other.type === "drop")
    .filter((other) => outcomeOf(other) === outcomeOf(move));
}

/** After the last royal piece has fallen, nobody cares where a wall goes. */
export function takesLastRoyal({ to, player }: PieceMove, { pieces }: ChessView): boolean {
  const royals = pieces.filter(({ royal, color }) => royal && color !== player);
  return royals.length === 1 && royals[0].square === to;
}
