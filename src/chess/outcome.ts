import { type StateOrEngine, withEngine } from "./engine/pool.js";
import type { ChessOutcome } from "./types/moves.js";

export function outcome(source: StateOrEngine): ChessOutcome {
  return withEngine(source, (engine) => engine.outcome());
}
