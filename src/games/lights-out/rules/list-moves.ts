import { outcome } from "./outcome.js";
import type { LightsOutMove, LightsOutState } from "./types.js";

export function listMoves(state: LightsOutState): LightsOutMove[] {
  if (outcome(state).kind !== "playing") return [];
  return state.lights.map((_, cell) => ({ type: "press", cell }));
}
