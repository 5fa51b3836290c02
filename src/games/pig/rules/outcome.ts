import type { Outcome } from "../../../kit/index.js";
import { POINTS_PER_SPARE_TURN } from "./tuning.js";
import type { PigState } from "./types.js";

export function outcome({ target, banked, turnsLeft, busts, bustLimit }: PigState): Outcome {
  if (target !== null && banked >= target) {
    return { kind: "won", score: banked + POINTS_PER_SPARE_TURN * (turnsLeft ?? 0) };
  }
  if (busts >= bustLimit) return { kind: "lost", reasonKey: "pig.lose.too-many-busts" };
  if (turnsLeft === 0) return { kind: "lost", reasonKey: "pig.lose.out-of-turns" };
  return { kind: "playing" };
}
