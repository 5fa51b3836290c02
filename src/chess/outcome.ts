import { listingOf } from "./listing.js";
import type { ChessOutcome } from "./types/moves.js";
import type { ChessState } from "./types/state.js";

export function outcome(state: ChessState): ChessOutcome {
  return listingOf(state).outcome;
}
