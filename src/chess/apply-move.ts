import { listingOf, playOf } from "./listing.js";
import { makePlay } from "./play.js";
import { withPosition } from "./repetition.js";
import { tableFor } from "./table.js";
import type { ChessEvent } from "./types/events.js";
import type { Move } from "./types/moves.js";
import type { ChessState } from "./types/state.js";
import type { RunOptions } from "./types/trace.js";

export interface Applied {
  readonly state: ChessState;
  readonly events: ChessEvent[];
}

/** Plays a listed move. Throws a RangeError for any other, and never changes its input. */
export function applyMove(state: ChessState, move: Move, { trace }: RunOptions = {}): Applied {
  const play = playOf(state, move);
  const table = tableFor(state);
  const events: ChessEvent[] = [];
  const next = table.advance(state, (pos) => {
    makePlay(table.program, pos, play, events, trace);
    return withPosition(table.program, pos, state.seen);
  });
  const { outcome } = listingOf(next);
  if (outcome.kind !== "playing") events.push({ type: "game-ended", outcome });
  return { state: next, events };
}
