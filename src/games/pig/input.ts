import type { Intent } from "../../kit/index.js";
import { listMoves } from "./rules/list-moves.js";
import type { PigMove, PigState } from "./rules/types.js";

/** Up and down mean the same whichever way the page reads. */
const SWIPES: Readonly<Record<string, PigMove["type"]>> = { up: "roll", down: "hold" };

export function regions(): string[] {
  return ["roll", "hold"];
}

export function intentToMove(state: PigState, intent: Intent): PigMove | null {
  const find = (type: string): PigMove | null =>
    listMoves(state).find((move) => move.type === type) ?? null;
  if (intent.kind === "tap") return find(intent.region);
  return intent.kind === "swipe" ? find(SWIPES[intent.direction]) : null;
}
