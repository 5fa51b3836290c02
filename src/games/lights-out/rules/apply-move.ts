import { type Applied, assertListed } from "../../../kit/index.js";
import { cellsToggledBy, press } from "./grid.js";
import { listMoves } from "./list-moves.js";
import type { LightsOutEvent, LightsOutMove, LightsOutState } from "./types.js";

export function applyMove(
  state: LightsOutState,
  move: LightsOutMove,
): Applied<LightsOutState, LightsOutEvent> {
  assertListed(listMoves(state), move);
  const lights = press(state.size, state.lights, move.cell);
  const presses = state.presses + 1;
  return {
    state: { ...state, lights, presses },
    events: [
      { type: "cell-pressed", cell: move.cell, movesLeft: state.budget - presses },
      ...cellsToggledBy(state.size, move.cell).map(
        (cell): LightsOutEvent => ({ type: "light-toggled", cell, on: lights[cell] }),
      ),
    ],
  };
}
