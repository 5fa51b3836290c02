import type { Applied } from "../../../kit/index.js";
import { solve } from "./grid.js";
import { listMoves } from "./list-moves.js";
import { SPARE_AFTER_CONTINUE } from "./tuning.js";
import type { LightsOutEvent, LightsOutMove, LightsOutState } from "./types.js";

/** A press of a shortest solution. */
export function suggest(state: LightsOutState): LightsOutMove | null {
  const cell = solve(state.size, state.lights)?.[0];
  return listMoves(state).find((move) => move.cell === cell) ?? null;
}

/** Raises the budget far enough to solve the board as it stands. */
export function resume(state: LightsOutState): Applied<LightsOutState, LightsOutEvent> | null {
  const solution = solve(state.size, state.lights);
  if (solution === null) return null;
  const budget = state.presses + solution.length + SPARE_AFTER_CONTINUE;
  return {
    state: { ...state, budget },
    events: [{ type: "budget-raised", from: state.budget, to: budget }],
  };
}
