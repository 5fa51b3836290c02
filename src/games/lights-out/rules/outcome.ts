import type { Outcome } from "../../../kit/index.js";
import { SCORE } from "./tuning.js";
import type { LightsOutState } from "./types.js";

export function outcome({ lights, presses, par, budget }: LightsOutState): Outcome {
  if (!lights.includes(true)) {
    const score = Math.max(SCORE.least, SCORE.atPar - SCORE.perExtraPress * (presses - par));
    return { kind: "won", score };
  }
  if (presses >= budget) return { kind: "lost", reasonKey: "lights-out.lose.out-of-moves" };
  return { kind: "playing" };
}
