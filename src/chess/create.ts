import { firstState } from "./setup/prepare.js";
import { resolveSetup } from "./setup/resolve.js";
import { prepareOrSuggestFixes } from "./setup/suggested-fixes.js";
import type { Setup } from "./types/setup.js";
import type { Applied, ChessState } from "./types/state.js";
import type { RunOptions } from "./types/trace.js";

/** As `create`, with the events of the rules coming into force. */
export function createWithEvents(setup: Setup = {}, { trace }: RunOptions = {}): Applied {
  return firstState(prepareOrSuggestFixes(resolveSetup(setup)), trace);
}

/** The first state, which may already be asking a choice, or be over. Throws a SetupError for a bad setup. */
export function create(setup: Setup = {}): ChessState {
  return createWithEvents(setup).state;
}
