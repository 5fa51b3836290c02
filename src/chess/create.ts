import type { Applied } from "./apply-move.js";
import { startGame } from "./play.js";
import { withPosition } from "./repetition.js";
import { prepare } from "./setup/prepare.js";
import { tableFor } from "./table.js";
import type { ChessEvent } from "./types/events.js";
import type { Setup } from "./types/setup.js";
import type { ChessState } from "./types/state.js";

/** As `create`, with the events of the rules coming into force. */
export function createWithEvents(setup: Setup = {}): Applied {
  const { state: bare, activations } = prepare(setup);
  const table = tableFor(bare);
  const events: ChessEvent[] = [];
  const state = table.advance(bare, (pos) => {
    startGame(table.program, pos, activations, events);
    return withPosition(table.program, pos, []);
  });
  return { state, events };
}

/** The first state, which may already be asking a choice, or be over. Throws a SetupError for a bad setup. */
export function create(setup: Setup = {}): ChessState {
  return createWithEvents(setup).state;
}
