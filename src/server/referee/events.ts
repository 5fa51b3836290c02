import type { ChessEvent } from "../../chess/index.js";
import type { Step } from "../../protocol/messages.js";

/** Keeps the first events and the last few, which say how the move ended. */
export function clipped(events: readonly ChessEvent[], most: number): readonly ChessEvent[] {
  return events.length <= most ? events : [...events.slice(0, most - 4), ...events.slice(-4)];
}

export function withEvents(
  all: readonly ChessEvent[],
  most: number,
): Pick<Step, "events" | "eventsOmitted"> {
  const events = clipped(all, most);
  return events === all ? { events } : { events, eventsOmitted: all.length - events.length };
}
