import { type StateOrEngine, withEngine } from "./engine/pool.js";
import type { Move } from "./types/moves.js";

/** Every decision open to a player, in a fixed order. Empty exactly when the game is over. */
export function listMoves(source: StateOrEngine): Move[] {
  return withEngine(source, (engine) => engine.listMoves());
}
