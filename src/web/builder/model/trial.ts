import {
  applyMove,
  type ChessEvent,
  type ChessState,
  createWithEvents,
  findMove,
  type Move,
  moveToText,
  type Problem,
  type RunOptions,
  type Setup,
  SetupError,
} from "../../../chess/index.js";
import { withNeededPieces } from "../../setup/needed-pieces.js";
import type { BlockId } from "./edits.js";

interface TrialStep {
  readonly before: ChessState;
  readonly move: Move;
  readonly events: readonly ChessEvent[];
  readonly after: ChessState;
  readonly trace: readonly BlockId[];
}

/** A game in the sandbox, which knows the blocks of one rule that each move ran. */
export interface Trial {
  readonly setup: Setup;
  readonly ruleId: string;
  readonly origin: ChessState;
  readonly fromStart: true;
  readonly firstTrace: readonly BlockId[];
  readonly history: readonly TrialStep[];
}

function tracing(ruleId: string, trace: BlockId[]): RunOptions {
  return { trace: ({ rule, node }) => rule === ruleId && trace.push(node) };
}

export function stateOf({ history, origin }: Trial): ChessState {
  return history.at(-1)?.after ?? origin;
}

export function withMove(trial: Trial, move: Move): Trial {
  const before = stateOf(trial);
  const trace: BlockId[] = [];
  const { state: after, events } = applyMove(before, move, tracing(trial.ruleId, trace));
  return { ...trial, history: [...trial.history, { before, move, events, after, trace }] };
}

/** Starts a game, and plays again as many of an earlier trial's moves as are still legal. */
export function trialOf(
  given: Setup,
  ruleId: string,
  earlier?: Trial,
): Trial | { readonly problems: readonly Problem[] } {
  try {
    const firstTrace: BlockId[] = [];
    let trial = withNeededPieces(given, (setup): Trial => {
      const { state: origin } = createWithEvents(setup, tracing(ruleId, firstTrace));
      return { setup, ruleId, origin, fromStart: true, firstTrace, history: [] };
    });
    for (const step of earlier?.history ?? []) {
      const move = findMove(stateOf(trial), moveToText(step.before, step.move));
      if (!move) break;
      trial = withMove(trial, move);
    }
    return trial;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { problems: error.problems };
  }
}
