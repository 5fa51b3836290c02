import type { ChessEvent } from "../../chess/index.js";

/** Keeps the first events and the last few, which say how the move ended. */
export function clipped(events: readonly ChessEvent[], most: number): readonly ChessEvent[] {
  return events.length <= most ? events : [...events.slice(0, most - 4), ...events.slice(-4)];
}
