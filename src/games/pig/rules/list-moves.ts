import { outcome } from "./outcome.js";
import type { PigMove, PigState } from "./types.js";

export function listMoves(state: PigState): PigMove[] {
  if (outcome(state).kind !== "playing") return [];
  return state.pot > 0 ? [{ type: "roll" }, { type: "hold" }] : [{ type: "roll" }];
}
