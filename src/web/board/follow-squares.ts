import type { ChessEvent, PieceRef, PieceView, SquareName } from "../../chess/index.js";
import { fileIndex, rankIndex } from "./geometry.js";

export function idOfSquare(square: SquareName, files: number): number {
  return rankIndex(square) * files + fileIndex(square) + 1;
}

/** Where pieces can be out of sight, an id tells only a piece's square, so it changes as the piece moves. */
export function hasSquaresForIds(pieces: readonly PieceView[], files: number): boolean {
  return pieces.every(({ id, square }) => id === idOfSquare(square, files));
}

interface Followed {
  readonly pieces: readonly PieceView[];
  readonly events: readonly ChessEvent[];
}

/** Such events and the pieces that they lead to, with each piece under the id that it began with. */
export function followSquares({ pieces, events }: Followed): Followed {
  const arrivals = new Map<SquareName, PieceRef[]>();
  const used = new Set<number>();
  /** A captured piece may be told of after its captor has arrived, so a square can hold two. */
  function standing<Piece extends PieceRef>(piece: Piece, square: SquareName): Piece {
    const arrived = arrivals.get(square)?.findLast(({ color }) => color === piece.color);
    return arrived ? { ...piece, id: arrived.id } : piece;
  }
  function leave(piece: PieceRef, square: SquareName): PieceRef {
    const followed = standing(piece, square);
    arrivals.set(square, arrivals.get(square)?.filter(({ id }) => id !== followed.id) ?? []);
    used.add(followed.id);
    return followed;
  }
  function arrive(piece: PieceRef, square: SquareName): PieceRef {
    arrivals.set(square, [...(arrivals.get(square) ?? []), piece]);
    return piece;
  }

  const followed = events.map((event): ChessEvent => {
    switch (event.type) {
      case "piece-moved":
        return { ...event, piece: arrive(leave(event.piece, event.from), event.to) };
      case "piece-captured":
      case "piece-destroyed":
      case "piece-lost":
        return { ...event, piece: leave(event.piece, event.square) };
      case "piece-placed":
      case "piece-dropped":
        return { ...event, piece: arrive({ ...event.piece, id: -event.piece.id }, event.square) };
      case "piece-promoted":
      case "piece-converted":
      case "piece-damaged":
      case "piece-spared":
      case "crown-moved":
        return { ...event, piece: standing(event.piece, event.square) };
      default:
        return event;
    }
  });
  const named = pieces.map((piece) => {
    const known = standing(piece, piece.square);
    // It has come out of nowhere, to a square that another has left.
    return known === piece && used.has(piece.id) ? { ...piece, id: -piece.id } : known;
  });
  return { pieces: named, events: followed };
}
