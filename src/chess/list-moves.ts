import { listingOf } from "./listing.js";
import type { Move } from "./types/moves.js";
import type { ChessState } from "./types/state.js";

/** Every decision open to a player, in a fixed order. Empty exactly when the game is over. */
export function listMoves(state: ChessState): Move[] {
  return listingOf(state).moves.slice();
}
