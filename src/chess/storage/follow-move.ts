import type { Step } from "../../kit/contract.js";
import { isList, isRecord } from "../../kit/json.js";
import { sameJson } from "../../kit/same-json.js";
import { geometryOf } from "../board/geometry.js";
import { Engine } from "../engine/engine.js";
import { type StateOrEngine, withEngine } from "../engine/pool.js";
import { findMove } from "../notation/find-move.js";
import { moveToSan, moveToText } from "../notation/move-text.js";
import type { ChessEvent } from "../types/events.js";
import type { Move } from "../types/moves.js";
import type { ChessState } from "../types/state.js";
import { stateFromEvents, withTurnPassed } from "./from-events.js";
import { moveFromText } from "./move-from-text.js";
import { checkState } from "./parse-state.js";

// The first release stored moves without the states that they led to.

export type ChessStep = Step<ChessState, Move, ChessEvent>;

export interface StoredMove {
  readonly text: string;
  readonly events: readonly ChessEvent[];
  /** How many events were left out before the last four. */
  readonly eventsOmitted?: number;
}

/** Later releases may add fields to an event or reword its `text`; neither makes another game. */
export function agrees(recorded: unknown, actual: unknown): boolean {
  if (isList(recorded)) {
    const isAsLong = isList(actual) && recorded.length === actual.length;
    return isAsLong && recorded.every((item, at) => agrees(item, actual[at]));
  }
  if (!isRecord(recorded) || !isRecord(actual)) return recorded === actual;
  return Object.keys(recorded).every((key) => key === "text" || agrees(recorded[key], actual[key]));
}

/** SAN for a move on the board. Answers and actions have no notation of their own. */
export function notationOf(state: StateOrEngine, move: Move): string | undefined {
  const isOnBoard = isRecord(move) && (move.type === "move" || move.type === "drop");
  return isOnBoard ? moveToSan(state, move) : undefined;
}

function stepOn(engine: Engine, move: Move): ChessStep {
  const before = engine.state;
  const notation = notationOf(engine, move);
  const events = engine.play(move);
  return { before, move, ...(notation && { notation }), events, after: engine.state };
}

export function playStep(before: ChessState, move: Move): ChessStep {
  return withEngine(before, (engine) => stepOn(engine, move));
}

/** The first release gave the game's first turn to whoever moved first, even from a FEN. */
export function asFirstReleaseBegan(first: ChessState): ChessState {
  const { isPastFirstTurn: _, ...book } = first.book;
  return { ...first, book: { ...book, engineVersion: "1" } };
}

/** The notation of a pass that the rules do not list. Only an imported game has one. */
export const NULL_MOVE = "--";

/** Not on a borrowed engine, which would go back with the pass listed. */
export function playNullMove(before: ChessState): ChessStep | null {
  const engine = new Engine(before);
  const move = engine.allowNullMove();
  return move && { ...stepOn(engine, move), notation: NULL_MOVE };
}

/** Finds a move that an earlier engine allowed, and lets this one play it even if a rule now bans it. */
export function findPlayedMove(engine: Engine, text: string): Move | null {
  const listed = findMove(engine, text);
  if (listed) return listed;
  engine.liftBans();
  return findMove(engine, text);
}

/** Not on a borrowed engine, which would go back with its bans lifted. */
function replayStep(before: ChessState, text: string): ChessStep | null {
  const listed = findMove(before, text);
  if (listed) return playStep(before, listed);
  const engine = new Engine(before);
  const banned = findPlayedMove(engine, text);
  return banned && stepOn(engine, banned);
}

function withPlyBegun(before: ChessState): ChessState {
  return { ...before, ply: before.ply + 1, halfmoves: before.halfmoves + 1 };
}

/** As much as can be told without the engine. A capture may wait for a choice, and end with its answer. */
function guessAfter(before: ChessState, move: Move, events: readonly ChessEvent[]): ChessState {
  const has = (type: ChessEvent["type"]): boolean => events.some((event) => event.type === type);
  const isMade = events.some((event) => event.type === "piece-moved" && event.cause === "move");
  if (move.type === "choose" && !isMade && !has("capture-cancelled")) return before;
  const begun = move.type === "choose" ? before : withPlyBegun(before);
  const halfmoves = has("piece-captured") ? 0 : begun.halfmoves;
  return withTurnPassed({ ...begun, halfmoves, enPassant: null });
}

/** Whether the events can be this move's under any engine. Otherwise one of the two is damaged. */
function couldCause(before: ChessState, move: Move, events: readonly ChessEvent[]): boolean {
  if (move.type !== "move") return events.length > 0;
  const mover = before.board[geometryOf(before.book.board).named(move.from)];
  const tellsOfMove = (event: ChessEvent): boolean =>
    event.type === "piece-moved"
      ? event.piece.id === mover?.id
      : ["piece-captured", "piece-damaged", "capture-cancelled", "choice-requested"].includes(
          event.type,
        );
  return mover?.color === move.player && events.some(tellsOfMove);
}

/**
 * The step of a move that was stored with its events: this engine's result where that agrees with
 * them, and otherwise the position that they describe. Throws a RangeError if they describe none.
 */
export function followMove(before: ChessState, stored: StoredMove): ChessStep {
  const { text, events, eventsOmitted = 0 } = stored;
  const played = replayStep(before, text);
  const kept = played?.events.toSpliced(events.length - 4, eventsOmitted);
  if (played && agrees(events, kept)) return eventsOmitted > 0 ? played : { ...played, events };
  const move = played?.move ?? moveFromText(before, text);
  if (!move || !couldCause(before, move, events))
    throw new RangeError(
      `${JSON.stringify(text.slice(0, 60))} is not the move that its events tell.`,
    );
  const waited = move.type === "move" && events[0].type === "choice-requested";
  const guess =
    waited && !played?.after.extras.suspended
      ? withPlyBegun(before)
      : (played?.after ?? guessAfter(before, move, events));
  const after = checkState({ ...stateFromEvents(before, guess, events) }, before.book);
  if (!after.ok) throw new RangeError(after.problem);
  const notation = played ? played.notation : move.type === "choose" ? undefined : text;
  return { before, move, ...(notation && { notation }), events, after: after.state };
}

/** A move in a direction that the piece's Betza notation gave it in the first release alone. */
function forcedStep(before: ChessState, move: Move): ChessStep | null {
  const engine = new Engine(before);
  return move.type === "move" && engine.allowStep(move) ? stepOn(engine, move) : null;
}

/** The steps of a save that holds only moves; null unless they lead to the position that it holds. */
export function retrace(
  first: ChessState,
  moves: readonly Move[],
  last: ChessState,
): ChessStep[] | null {
  const steps: ChessStep[] = [];
  let state = { ...first, book: last.book };
  for (const move of moves) {
    const step = replayStep(state, moveToText(state, move)) ?? forcedStep(state, move);
    if (!step) return null;
    steps.push(step);
    state = step.after;
  }
  const shown = ({ board, hands, turn, ply, extras }: ChessState): unknown => [
    [board, hands, turn, ply],
    [extras.markers, extras.rules, extras.rng],
  ];
  if (!sameJson(shown(state), shown(last))) return null;
  return steps.map((step) => (step.after === state ? { ...step, after: last } : step));
}
