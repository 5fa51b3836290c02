import type { ChessView, PieceType, PieceView } from "../../chess/index.js";
import { readFen } from "../../chess/notation/read-fen.js";
import type { Step } from "../../protocol/index.js";
import { followSquares, hasSquaresForIds, idOfSquare } from "../board/follow-squares.js";
import { boardBefore } from "../board/frames.js";
import { squareName } from "../board/geometry.js";

type Told = Pick<Step, "player" | "events" | "before">;

function piecesIn(fen: string, { board }: ChessView, types: readonly PieceType[]): PieceView[] {
  const [placement] = fen.split(/[ []/);
  const read = readFen(`${placement} w`, types);
  return (read.ok ? read.start.pieces : []).map(({ type, color, square }) => ({
    id: square + 1,
    type,
    color,
    square: squareName(square % board.files, Math.floor(square / board.files)),
  }));
}

function piecesBefore(after: ChessView, events: Told["events"]): PieceView[] {
  const { files } = after.board;
  const isVeiled = hasSquaresForIds(after.pieces, files);
  const told = { pieces: after.pieces, events };
  const followed = isVeiled ? followSquares(told) : told;
  const { pieces } = boardBefore({ pieces: followed.pieces, markers: [] }, followed.events);
  return pieces.map(({ id, type, color, square }) => ({
    id: isVeiled ? idOfSquare(square, files) : id,
    type,
    color,
    square,
  }));
}

/**
 * The board before a step, for a page that did not see it. The server keeps only events and, in fog,
 * a FEN. These tell where things stood but not their hit points or time left, so those are left out.
 */
export function earlierView(
  after: ChessView,
  { player, events, before }: Told,
  types: readonly PieceType[],
): ChessView {
  const { markers } = boardBefore(after, events);
  return {
    ...after,
    pieces: before ? piecesIn(before.fen, after, types) : piecesBefore(after, events),
    markers: markers.map((marker) => ({ ...marker, pliesLeft: null, rule: "" })),
    unseen: before?.unseen,
    turn: player,
    check: [],
    choice: null,
    outcome: { kind: "playing" },
  };
}
