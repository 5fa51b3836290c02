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

function told(
  before: Engine,
  after: Engine,
  events: readonly ChessEvent[],
  viewer: Color | null,
): ChessEvent[] {
  const witness = new Witness(
    before.observer(viewer).observation,
    after.observer(viewer).observation,
  );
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

/** Whether the events that the viewer was told spell out the whole of another player's move. */
function isSpelledOut(move: Move, events: readonly ChessEvent[]): boolean {
  const has = (test: (event: ChessEvent) => boolean): boolean => events.some(test);
  switch (move.type) {
    case "move":
      return (
        has((event) => event.type === "piece-moved" && event.from === move.from) &&
        has(
          (event) =>
            event.type === "piece-moved" &&
            [event.to, event.aimedAt, event.cause === "castle" && event.from].includes(move.to),
        ) &&
        (!move.promotion || has(({ type }) => type === "piece-promoted")) &&
        (!move.gate || has(({ type }) => type === "piece-dropped")) &&
        (!move.wall || has(({ type }) => type === "marker-spawned"))
      );
    case "drop":
      return has((event) => event.type === "piece-dropped" && event.piece.type === move.piece);
    case "choose":
      return has((event) => event.type === "choice-resolved" && move.player in event.answers);
    case "pass":
      return true;
    case "action":
      return false;
  }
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
  const seen = withoutUnseenCastling(told(before, after, step.events, viewer));
  const isPly = step.after.ply > step.before.ply;
  const { turn } = step.before;
  if (isPly && !seen.some((event) => isMoveBy(event, turn)))
    seen.unshift({ type: "move-unseen", player: turn });
  const checks = step.after.turns > step.before.turns ? checksIn(after, viewer) : [];
  const events = [...seen, ...checks];
  const isOwn = move.player === viewer;
  const [was, is] = [before, after].map((engine) => engine.observer(viewer).engine);
  if (!isOwn && events.length === 0 && sameJson(view(was, viewer), view(is, viewer))) return null;
  const known = isOwn || isSpelledOut(move, events) ? move : null;
  if (!isPly || move.type === "choose") return { move: known, events };
  if (known?.type === "move" || known?.type === "drop")
    return { move: known, notation: sanIn(was, known, checks.length > 0), events };
  const isTold = known !== null || events.some(({ type }) => type === "action-taken");
  return { move: known, ...(!isTold && { notation: UNSEEN_MOVE }), events };
}

/** The events with which a game began, as a viewer may know them. */
export function openingKnownTo(
  first: ChessState,
  events: readonly ChessEvent[],
  viewer: Color | null,
): readonly ChessEvent[] {
  const engine = first.extras.secrets && new Engine(first);
  return engine?.hidesSomething() ? told(engine, engine, events, viewer) : events;
}
