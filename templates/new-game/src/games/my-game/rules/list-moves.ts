import type { Move, State } from "../types.js";
import { outcome } from "./outcome.js";

/** The only judge of what is legal. Everything else asks this. */
export function listMoves(state: State): Move[] {
  if (outcome(state).kind !== "playing") return [];
  return state.offer.map((number) => ({ type: "take", number }));
}
