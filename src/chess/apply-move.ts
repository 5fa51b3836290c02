import { withEngine } from "./engine/pool.js";
import type { Move } from "./types/moves.js";
import type { Applied, ChessState } from "./types/state.js";
import type { RunOptions } from "./types/trace.js";

/** Plays a listed move. Throws a RangeError for any other, and never changes its input. */
export function applyMove(state: ChessState, move: Move, options?: RunOptions): Applied {
  return withEngine(state, (engine) => {
    const events = engine.play(move, options);
    return { state: engine.state, events };
  });
}
