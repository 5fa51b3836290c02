import { type ChessView, type Move, otherColor } from "../../chess/index.js";
import { piecesAfter } from "../game/pieces-after.js";

/** How the board looks if a move does only the obvious. What rules make of it comes from the server. */
export function optimisticView(view: ChessView, move: Move): ChessView {
  if (move.type === "choose") {
    const waitingFor = view.choice?.waitingFor.filter((color) => color !== move.player) ?? [];
    return {
      ...view,
      choice: view.choice && waitingFor.length > 0 ? { ...view.choice, waitingFor } : null,
    };
  }
  const isFree =
    move.type === "action" &&
    view.actions.some(({ actionId, free }) => free && actionId === move.actionId);
  if (isFree) return view;
  const passed = {
    ...view,
    check: [],
    turn: view.movesLeftInTurn > 1 ? view.turn : otherColor(view.turn),
  };
  if (move.type !== "move" && move.type !== "drop") return passed;
  return { ...passed, pieces: piecesAfter(view, move) };
}
