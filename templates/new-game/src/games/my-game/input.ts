import type { Intent } from "houserules/kit";
import { listMoves } from "./rules/list-moves.js";
import type { Move, State } from "./types.js";

/** What can be tapped, or typed in a terminal. */
export function regions(state: State): string[] {
  return state.offer.map(String);
}

export function intentToMove(state: State, intent: Intent): Move | null {
  if (intent.kind !== "tap") return null;
  return listMoves(state).find((move) => String(move.number) === intent.region) ?? null;
}
