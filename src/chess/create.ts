import type { Applied } from "./apply-move.js";
import { prepareOrAdvise } from "./setup/cures.js";
import { firstState } from "./setup/first-state.js";
import { resolveSetup } from "./setup/resolve.js";
import type { Setup } from "./types/setup.js";
import type { ChessState } from "./types/state.js";
import type { RunOptions } from "./types/trace.js";

/** As `create`, with the events of the rules coming into force. */
export function createWithEvents(setup: Setup = {}, { trace }: RunOptions = {}): Applied {
  return firstState(prepareOrAdvise(resolveSetup(setup)), trace);
}

/** The first state, which may already be asking a choice, or be over. Throws a SetupError for a bad setup. */
export function create(setup: Setup = {}): ChessState {
  return createWithEvents(setup).state;
}
