import {
  type ChessEvent,
  type ChessState,
  type ChessStep,
  type ChessView,
  type KnownStep,
  knownTo,
  type Move,
  moveToSan,
  openingKnownTo,
  stepKnownTo,
  view,
  withoutSecrets,
} from "../../chess/index.js";
import type { HistoryStep, Perspective } from "./source.js";

// The engine's steps as the entries of a history, from one perspective.

export function stateFrom(perspective: Perspective, state: ChessState): ChessState {
  if (perspective === "all") return withoutSecrets(state);
  return knownTo(state, perspective === "spectator" ? null : perspective);
}

function stepFrom(perspective: Perspective, step: ChessStep): KnownStep | null {
  if (perspective === "all") return step;
  return stepKnownTo(step, perspective === "spectator" ? null : perspective);
}

function viewFrom(perspective: Perspective, state: ChessState): ChessView {
  if (perspective === "all") return view(withoutSecrets(state));
  return view(state, perspective === "spectator" ? null : perspective);
}

/** Whether it takes a place on the score sheet, as no answer, free action or impossible try does. */
function isScored(move: Move, events: readonly ChessEvent[], before: ChessView): boolean {
  if (move.type === "choose" || events.some((event) => event.type === "move-refused")) return false;
  return (
    move.type !== "action" ||
    !before.actions.some(({ actionId, free }) => free && actionId === move.actionId)
  );
}

function entryOf(perspective: Perspective, step: ChessStep, before: ChessView): HistoryStep {
  const known = stepFrom(perspective, step);
  if (!known) return { move: null, notation: null, events: [] };
  const { move, events } = known;
  const mayBeWritten = known === step || move?.type === "pass" || move?.type === "action";
  const written = (): string | undefined =>
    known.notation ?? (move && mayBeWritten ? moveToSan(step.before, move) : undefined);
  const text = move && !isScored(move, events, before) ? undefined : written();
  return {
    move,
    ...(text && !move && { player: before.turn }),
    notation: text ? { text, number: before.fullmoves } : null,
    events,
    view: viewFrom(perspective, step.after),
  };
}

/** By step, or by first state. It saves work, and gives each entry the lasting identity it needs. */
const entries = new WeakMap<object, Partial<Record<Perspective, HistoryStep>>>();

function remembered(key: object, perspective: Perspective, make: () => HistoryStep): HistoryStep {
  const made = entries.get(key) ?? {};
  entries.set(key, made);
  made[perspective] ??= make();
  return made[perspective];
}

/** An entry for the start and one for each step. That of a step which goes unnoticed is empty, and has no view. */
export function historyFrom(
  perspective: Perspective,
  origin: ChessState,
  opening: () => readonly ChessEvent[],
  steps: readonly ChessStep[],
): HistoryStep[] {
  const start = remembered(origin, perspective, () => ({
    move: null,
    notation: null,
    events:
      perspective === "all"
        ? opening()
        : openingKnownTo(origin, opening(), perspective === "spectator" ? null : perspective),
    view: viewFrom(perspective, origin),
  }));
  const history = [start];
  let before = start.view ?? viewFrom(perspective, origin);
  for (const step of steps) {
    const entry = remembered(step, perspective, () => entryOf(perspective, step, before));
    history.push(entry);
    before = entry.view ?? before;
  }
  return history;
}
