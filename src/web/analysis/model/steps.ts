import {
  type ChessState,
  type ChessStep,
  findMove,
  hasSecrets,
  type Move,
  moveToText,
  withoutSecrets,
} from "../../../chess/index.js";
import { playStep } from "../../../chess/storage/follow-move.js";

// A tree keeps its game's secrets, so that it exports and plays on as that game. Only the board and
// the bot are given states in which everything is shown.

const openStates = new WeakMap<ChessState, ChessState>();
const openSteps = new WeakMap<ChessStep, ChessStep>();

export function openState(state: ChessState): ChessState {
  if (!hasSecrets(state)) return state;
  const open = openStates.get(state) ?? withoutSecrets(state);
  openStates.set(state, open);
  return open;
}

export function openStep(step: ChessStep): ChessStep {
  const { before, after } = step;
  if (!hasSecrets(before) && !hasSecrets(after)) return step;
  const open = openSteps.get(step) ?? {
    ...step,
    before: openState(before),
    after: openState(after),
  };
  openSteps.set(step, open);
  return open;
}

/** Null for a move that the open game has, but that its player would not be offered. */
export function stepWith(before: ChessState, move: Move): ChessStep | null {
  const listed = hasSecrets(before) ? findMove(before, moveToText(before, move)) : move;
  return listed && playStep(before, listed);
}

/** As far as the moves can be played. */
export function stepsOf(first: ChessState, moves: readonly Move[]): ChessStep[] {
  const steps: ChessStep[] = [];
  for (const move of moves) {
    const step = stepWith(steps.at(-1)?.after ?? first, move);
    if (!step) break;
    steps.push(step);
  }
  return steps;
}
