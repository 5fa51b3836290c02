import type { Writable } from "../../kit/json.js";
import { geometryOf } from "../board/geometry.js";
import { type Color, otherColor } from "../types/basics.js";
import type { ChessEvent, PieceRef } from "../types/events.js";
import type { ChessState, Marker, Origin, Piece, Suspension } from "../types/state.js";

// Where the engine no longer does what a stored move did, the move's events say where things stood.

type EventOf<Type extends ChessEvent["type"]> = Extract<ChessEvent, { type: Type }>;

function boardAfter(before: ChessState, events: readonly ChessEvent[]): ChessState["board"] {
  const geometry = geometryOf(before.book.board);
  // By id, because pieces that move together are told of one after another.
  const pieces = new Map<number, { piece: Piece; square: number }>();
  for (const [square, piece] of before.board.entries())
    if (piece) pieces.set(piece.id, { piece, square });
  const put = (ref: PieceRef, square: string, changes?: Partial<Piece>): void => {
    const { castles: _, ...known } = pieces.get(ref.id)?.piece ?? (ref as Piece);
    pieces.set(ref.id, { piece: { ...known, ...changes }, square: geometry.named(square) });
  };
  for (const event of events) {
    if (event.type === "piece-moved") put(event.piece, event.to, { moved: true });
    if (event.type === "piece-dropped" || event.type === "piece-placed")
      put(event.piece, event.square);
    if (event.type === "piece-captured" || event.type === "piece-destroyed")
      pieces.delete(event.piece.id);
    if (event.type === "piece-promoted")
      put(event.piece, event.square, { type: event.to, promoted: true });
    if (event.type === "piece-converted") put(event.piece, event.square, { type: event.to });
    if (event.type === "piece-recolored") put(event.piece, event.square, { color: event.to });
    if (event.type === "crown-moved") {
      const giver = [...pieces.values()].find(
        ({ square }) => square === geometry.named(event.from),
      );
      if (giver) put(giver.piece, event.from, { crown: false });
      put(event.piece, event.square, { crown: true });
    }
  }
  const board = before.board.map((): Piece | null => null);
  for (const { piece, square } of pieces.values()) if (geometry.has(square)) board[square] = piece;
  return board;
}

function handsAfter(before: ChessState, events: readonly ChessEvent[]): ChessState["hands"] {
  const hands = { white: { ...before.hands.white }, black: { ...before.hands.black } };
  for (const event of events) {
    if (event.type !== "hand-changed") continue;
    if (event.count > 0) hands[event.player][event.pieceType] = event.count;
    else delete hands[event.player][event.pieceType];
  }
  return hands;
}

function ruleIndex({ book }: ChessState, id: string | undefined): number {
  return book.rules.findIndex((rule) => rule.id === id);
}

function rulesAfter(
  before: ChessState,
  guess: ChessState,
  events: readonly ChessEvent[],
): ChessState["extras"]["rules"] {
  let { rules } = before.extras;
  for (const [index, event] of events.entries()) {
    const rule = ruleIndex(before, event.rule);
    if (event.type === "rule-expired") {
      const alike = rules.filter(({ origin }) => origin.rule === rule);
      const due = alike.find(({ until }) => until !== null && until <= guess.ply) ?? alike[0];
      rules = rules.filter((other) => other !== due);
    }
    if (event.type !== "rule-activated" || rule < 0) continue;
    const { chooser, plies } = event;
    const played = guess.extras.rules.findLast(({ origin }) => origin.rule === rule);
    const origin = { rule, instance: guess.extras.serial + index, chooser };
    rules = [...rules, played ?? { origin, until: plies === null ? null : guess.ply + plies }];
  }
  return rules;
}

function markersAfter(
  before: ChessState,
  guess: ChessState,
  events: readonly ChessEvent[],
): Marker[] {
  const geometry = geometryOf(before.book.board);
  const spawned = (event: EventOf<"marker-spawned">): Marker => {
    const { id, kind, label } = event.marker;
    const square = geometry.named(event.marker.square);
    const rule = Math.max(0, ruleIndex(before, event.rule));
    // The event does not tell a marker's owner or length, but one that its rule made just now does.
    const alike = guess.extras.markers.findLast(
      (other) => other.origin.rule === rule && other.kind === kind,
    );
    if (alike) return { ...alike, id, square };
    const inForce = guess.extras.rules.find(({ origin }) => origin.rule === rule);
    const origin: Origin = inForce?.origin ?? { rule, instance: 0, chooser: before.turn };
    const until = inForce ? "rule" : "permanent";
    return { id, kind, square, origin, owner: origin.chooser, until, ...(label && { label }) };
  };
  let markers = [...before.extras.markers];
  for (const event of events) {
    if (event.type === "marker-spawned") markers.push(spawned(event));
    if (event.type === "marker-removed")
      markers = markers.filter(({ id }) => id !== event.marker.id);
  }
  return markers;
}

/** An offer of cards is the last thing in its ply, so its event tells all that there is to it. */
function offerOf(
  state: ChessState,
  { choiceId, player, cards }: EventOf<"cards-offered">,
): Suspension {
  const offered = cards.map(({ id }) => ({ text: id, value: ruleIndex(state, id) }));
  const options = { white: [], black: [], [player]: offered };
  const choice = { id: choiceId, kind: "card", options, sealed: {}, asker: null, cards } as const;
  return { choice, frames: [], queue: [], agenda: [], choicesAsked: 0, turnOver: true };
}

export function withTurnPassed(state: ChessState): ChessState {
  const turn: Color = otherColor(state.turn);
  const fullmoves = state.fullmoves + (turn === "white" ? 1 : 0);
  return { ...state, turn, fullmoves, turns: state.turns + 1, pliesThisTurn: 0 };
}

/**
 * The state after a move with these events. What they do not tell, such as the generator and the
 * grants, comes from `guess`, which is this engine's own idea of that state.
 */
export function stateFromEvents(
  before: ChessState,
  guess: ChessState,
  events: readonly ChessEvent[],
): ChessState {
  const last = events.at(-1);
  const waits = last?.type === "choice-requested" || last?.type === "choice-sealed";
  const dropped = waits ? null : guess.extras.suspended;
  const owesTurn = dropped?.agenda.some(({ step }) => step === "pass-turn");
  const next: Writable<ChessState> = owesTurn ? withTurnPassed(guess) : { ...guess };
  const rules = rulesAfter(before, guess, events);
  const markers = markersAfter(before, guess, events);
  next.board = boardAfter(before, events);
  next.hands = handsAfter(before, events);
  next.nextPieceId = Math.max(
    guess.nextPieceId,
    ...next.board.map((piece) => (piece?.id ?? 0) + 1),
  );
  if (next.enPassant && !next.board[next.enPassant.victim]) next.enPassant = null;
  const offer = last?.type === "cards-offered" ? offerOf(before, last) : null;
  next.extras = {
    ...guess.extras,
    serial: Math.max(guess.extras.serial + events.length, ...markers.map(({ id }) => id + 1)),
    rules,
    markers,
    suspended: waits ? guess.extras.suspended : offer,
    ended: last?.type === "game-ended" ? last.outcome : null,
  };
  return next;
}
