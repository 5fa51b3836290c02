import { type ChessView, type Move, otherColor } from "../../chess/index.js";

/** No piece of a game has this id. */
const DROPPED = -1;

/** How the board looks if a move does only the obvious. What rules make of it comes from the server. */
export function optimisticView(view: ChessView, move: Move): ChessView {
  if (move.type === "choose") {
    const waitingFor = view.choice?.waitingFor.filter((color) => color !== move.player) ?? [];
    return {
      ...view,
      choice: view.choice && waitingFor.length > 0 ? { ...view.choice, waitingFor } : null,
    };
  }
  const passed = {
    ...view,
    check: [],
    turn: view.movesLeftInTurn > 1 ? view.turn : otherColor(view.turn),
  };
  if (move.type === "drop") {
    const dropped = { id: DROPPED, type: move.piece, color: move.player, square: move.to };
    return { ...passed, pieces: [...view.pieces, dropped] };
  }
  if (move.type !== "move") return passed;
  const target = view.pieces.find(({ square }) => square === move.to);
  if (target?.color === move.player) return passed;
  const pieces = view.pieces
    .filter((piece) => piece !== target)
    .map((piece) =>
      piece.square === move.from
        ? { ...piece, square: move.to, type: move.promotion ?? piece.type }
        : piece,
    );
  return { ...passed, pieces };
}
