import type { LightsOutMove, LightsOutState } from "../types.js";
import { outcome } from "./outcome.js";

export function listMoves(state: LightsOutState): LightsOutMove[] {
  if (outcome(state).kind !== "playing") return [];
  return state.lights.map((_, cell) => ({ type: "press", cell }));
}
