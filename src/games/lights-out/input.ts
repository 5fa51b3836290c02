import type { Intent } from "../../kit/index.js";
import { listMoves } from "./rules/list-moves.js";
import type { LightsOutMove, LightsOutState } from "./rules/types.js";

export const COLUMNS = "abcdef";

/** One region a cell, in the cells' order: `a1` is at the top left. */
export function regions({ size, lights }: LightsOutState): string[] {
  return lights.map((_, cell) => `${COLUMNS[cell % size]}${Math.floor(cell / size) + 1}`);
}

export function intentToMove(state: LightsOutState, intent: Intent): LightsOutMove | null {
  if (intent.kind !== "tap") return null;
  return listMoves(state)[regions(state).indexOf(intent.region)] ?? null;
}
