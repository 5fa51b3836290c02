import type { Applied } from "../apply-move.js";
import { startGame } from "../play.js";
import { withPosition } from "../repetition.js";
import { tableFor } from "../table.js";
import type { ChessEvent } from "../types/events.js";
import type { Tracer } from "../types/trace.js";
import type { Prepared } from "./prepare.js";

/** Brings a prepared position's rules into force, and starts the first turn. */
export function firstState({ state: bare, activations }: Prepared, trace?: Tracer): Applied {
  const table = tableFor(bare);
  const events: ChessEvent[] = [];
  const state = table.advance(bare, (pos) => {
    startGame(table.program, pos, activations, events, trace);
    return withPosition(table.program, pos, []);
  });
  return { state, events };
}
