import { sameJson } from "../../kit/same-json.js";
import { Engine } from "../engine/engine.js";
import { Witness } from "../knowledge/known-events.js";
import type { Color } from "../types/basics.js";
import type { ChessEvent } from "../types/events.js";
import type { BoardMove, DropMove, Move } from "../types/moves.js";
import type { ChessState } from "../types/state.js";
import { view } from "../view/view.js";
import { moveToSan, moveToText } from "./move-text.js";

// A step of a game as one viewer may know it.

export interface PlayedStep {
  readonly before: ChessState;
  readonly move: Move;
  readonly notation?: string;
  readonly events: readonly ChessEvent[];
  readonly after: ChessState;
}

export interface KnownStep {
  /** Null if the viewer does not know it. */
  readonly move: Move | null;
  readonly notation?: string;
  readonly events: readonly ChessEvent[];
}

/** Written for a move that the viewer did not see. */
const UNSEEN_MOVE = "?";

function witnessOf(before: Engine, after: Engine, viewer: Color | null): Witness {
  return new Witness(before.observer(viewer).observation, after.observer(viewer).observation);
}

function told(witness: Witness, events: readonly ChessEvent[]): ChessEvent[] {
  return events.flatMap((event) => witness.tell(event) ?? []);
}

function isMoveBy(event: ChessEvent, player: Color): boolean {
  if (event.type === "piece-moved")
    return event.piece.color === player && (event.cause === "move" || event.cause === "castle");
  if (event.type === "piece-dropped") return event.piece.color === player;
  if (event.type === "capture-cancelled") return event.by.color === player;
  const isWhole =
    event.type === "move-unseen" || event.type === "turn-passed" || event.type === "action-taken";
  return isWhole && event.player === player;
}

/** A rook that is seen to move does not tell that a king has castled out of sight. */
function withoutUnseenCastling(events: readonly ChessEvent[]): ChessEvent[] {
  const seesKing = events.some((event) => event.type === "piece-moved" && event.cause === "move");
  return events.map((event) =>
    !seesKing && event.type === "piece-moved" && event.cause === "castle"
      ? { ...event, cause: "move" }
      : event,
  );
}

function checksIn(after: Engine, viewer: Color | null): ChessEvent[] {
  const { check, pieces, turn } = view(after, viewer);
  const squares = check.filter((square) =>
    pieces.some((piece) => piece.square === square && piece.color === turn),
  );
  return squares.length > 0 ? [{ type: "check-given", player: turn, squares }] : [];
}

function firstOf<Type extends ChessEvent["type"]>(
  events: readonly ChessEvent[],
  type: Type,
): Extract<ChessEvent, { type: Type }> | undefined {
  return events.find((event): event is Extract<ChessEvent, { type: Type }> => event.type === type);
}

/**
 * Another player's move as the viewer's events spell it out. It is not the true move with parts
 * left out: a move that looked plain but was written "?" would tell of a promotion or a castling.
 */
function spelledOut(move: Move, events: readonly ChessEvent[]): Move | null {
  const { player } = move;
  if (move.type === "pass") return move;
  if (move.type === "action") return null;
  if (move.type === "choose")
    return firstOf(events, "choice-resolved")?.answers[player] === undefined ? null : move;
  const dropped = firstOf(events, "piece-dropped");
  const isWalled = events.some(
    (it) => it.type === "marker-spawned" && it.marker.square === move.wall,
  );
  const wall = isWalled && { wall: move.wall };
  if (move.type === "drop")
    return dropped
      ? { type: "drop", player, piece: dropped.piece.type, to: move.to, ...wall }
      : null;
  const steps = events.filter((event) => event.type === "piece-moved");
  const step = steps.find(({ cause }) => cause === "move");
  if (!step) return null;
  const { from, to } = steps.some(({ cause }) => cause === "castle")
    ? move
    : { from: step.from, to: step.aimedAt ?? step.to };
  const promotion = move.promotion && firstOf(events, "piece-promoted")?.to;
  const gate = move.gate && dropped?.piece.type;
  return {
    type: "move",
    player,
    from,
    to,
    ...(promotion && { promotion }),
    ...(gate && { gate }),
    ...wall,
  };
}

/** A move whose piece has not left its square: a shot, or one that waits for an answer. */
function aimedMove({ move, events }: PlayedStep, witness: Witness, known: Engine): Move | null {
  if (move.type !== "move" && move.type !== "drop") return null;
  if (known.state.extras.suspended?.agenda[0]?.step === "propose") return move;
  const hasLeft = events.some((event) => event.type === "piece-moved" && event.cause === "move");
  if (move.type === "drop" || hasLeft || !witness.seesAim(move.from, move.to)) return null;
  return { type: "move", player: move.player, from: move.from, to: move.to };
}

/** The true SAN would tell of rivals, captures and checks that the viewer does not see. */
function sanIn(known: Engine, move: BoardMove | DropMove, isCheck: boolean): string {
  const isListed = known.listMoves().some((other) => sameJson(other, move));
  const text = isListed ? moveToSan(known, move).replace(/[+#]$/, "") : moveToText(known, move);
  return isCheck ? `${text}+` : text;
}

/** A step as a player, or with null a spectator, may know it. Null if they notice nothing of it. */
export function stepKnownTo(step: PlayedStep, viewer: Color | null): KnownStep | null {
  const { move, notation } = step;
  const after = step.after.extras.secrets && new Engine(step.after);
  if (!after?.hidesSomething()) {
    const isSealed =
      move.player !== viewer && step.events.some(({ type }) => type === "choice-sealed");
    return { move: isSealed ? null : move, ...(notation && { notation }), events: step.events };
  }
  const before = new Engine(step.before);
  const witness = witnessOf(before, after, viewer);
  const seen = withoutUnseenCastling(told(witness, step.events));
  const [was, is] = [before, after].map((engine) => engine.observer(viewer).engine);
  const isOwn = move.player === viewer;
  const isRefused = step.events[0]?.type === "move-refused";
  const known = isOwn
    ? move
    : isRefused
      ? null
      : (spelledOut(move, seen) ?? aimedMove(step, witness, is));
  const isOnBoard = known?.type === "move" || known?.type === "drop";
  const isPly = step.after.ply > step.before.ply;
  const { turn } = step.before;
  if (isPly && !isOnBoard && !seen.some((event) => isMoveBy(event, turn)))
    seen.unshift({ type: "move-unseen", player: turn });
  const checks = step.after.turns > step.before.turns ? checksIn(after, viewer) : [];
  const events = [...seen, ...checks];
  if (!isOwn && events.length === 0 && !isPly && sameJson(view(was, viewer), view(is, viewer)))
    return null;
  if (isRefused || move.type === "choose") return { move: known, events };
  if (isOnBoard) return { move: known, notation: sanIn(was, known, checks.length > 0), events };
  const isTold = !isPly || known !== null || events.some(({ type }) => type === "action-taken");
  return { move: known, ...(!isTold && { notation: UNSEEN_MOVE }), events };
}

/** The events with which a game began, as a viewer may know them. */
export function openingKnownTo(
  first: ChessState,
  events: readonly ChessEvent[],
  viewer: Color | null,
): readonly ChessEvent[] {
  const engine = first.extras.secrets && new Engine(first);
  return engine?.hidesSomething() ? told(witnessOf(engine, engine, viewer), events) : events;
}
