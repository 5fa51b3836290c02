import type { Outcome } from "houserules/kit";
import type { State } from "../types.js";

export function outcome(state: State): Outcome {
  if (state.total === state.target) return { kind: "won", score: state.target - state.taken };
  if (state.total > state.target) return { kind: "lost", reasonKey: "my-game.lose.overshot" };
  return { kind: "playing" };
}
