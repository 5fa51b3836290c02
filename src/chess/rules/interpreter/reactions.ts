import { pieceAttribute } from "../../board/attributes.js";
import type { BoardEvent } from "../../board/board-events.js";
import { colorOf, idOf, otherSide, sideOf, typeOf, withType } from "../../board/cell.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { pieceOfCell, pieceRef } from "../../board/piece-record.js";
import type { Position } from "../../board/position.js";
import type { ChessEvent } from "../../types/events.js";
import type { Fallen, Marker, Value, Values } from "../../types/state.js";
import { journeyFacts } from "../language/event-facts.js";
import { markerValue, pieceValue } from "../language/values.js";
import { markerRef } from "../primitives/marker-effects.js";

// What follows from the things that the board has done: events for the players, triggers for the rules.

export function eventOf(pos: Position, boardEvent: BoardEvent): ChessEvent | null {
  const { types, geometry } = pos;
  if (boardEvent.what === "walled")
    return { type: "marker-spawned", marker: markerRef(pos, boardEvent.marker) };
  const piece = pieceRef(types, boardEvent.cell);
  const square = geometry.names[boardEvent.square];
  switch (boardEvent.what) {
    case "moved": {
      const { from, cause, aimedAt } = boardEvent;
      const moved = {
        type: "piece-moved",
        piece,
        from: geometry.names[from],
        to: square,
        cause,
      } as const;
      return aimedAt === undefined ? moved : { ...moved, aimedAt: geometry.names[aimedAt] };
    }
    case "dropped":
      return { type: "piece-dropped", piece, square };
    case "placed":
      return { type: "piece-placed", piece, square };
    case "captured":
      return { type: "piece-captured", piece, square, by: pieceRef(types, boardEvent.by) };
    case "damaged": {
      const { damage, absorbed, hp } = boardEvent;
      return hp === null ? null : { type: "piece-damaged", piece, square, damage, absorbed, hp };
    }
    case "died":
      return { type: "piece-destroyed", piece, square, cause: boardEvent.cause };
    case "spared":
      return { type: "piece-spared", piece, square };
    case "promoted":
      return { type: "piece-promoted", piece, square, to: types[boardEvent.type].id };
    case "converted":
      return { type: "piece-converted", piece, square, to: types[boardEvent.type].id };
    case "recolored":
      return {
        type: "piece-recolored",
        piece,
        square,
        to: colorOf(otherSide(sideOf(boardEvent.cell))),
      };
    case "used-up":
      return { type: "marker-removed", marker: markerRef(pos, boardEvent.marker), cause: "used" };
    case "pocketed":
      return {
        type: "hand-changed",
        player: piece.color,
        pieceType: types[typeOf(boardEvent.cell)].id,
        count: boardEvent.count,
      };
    case "entered":
      return null;
  }
}

export function fallenOf(pos: Position, { cell, square }: BoardEvent): Fallen {
  const attributes: Record<string, Value> = {};
  for (const name of pos.rules.modifiers.keys()) {
    const value = pieceAttribute(pos, name, cell, square);
    if (value !== null) attributes[name] = value;
  }
  return { piece: pieceOfCell(pos.types, cell), square, attributes };
}

/** A chance for triggers of one kind to fire. */
export interface TriggerEvent {
  readonly trigger: string;
  readonly event: Values;
  /** What a piece filter is tested on: one of these cells, on `square`. */
  readonly cells?: readonly number[];
  readonly square?: number;
  /** For a marker trigger: only the rule that made this marker listens. */
  readonly marker?: Marker;
}

/** The order in which one move's, or one effect's, triggers run. */
const TRIGGER_ORDER = [
  "on-damaged",
  "on-captured",
  "on-capture",
  "on-move",
  "on-promotion",
  "on-moved-onto-square",
  "on-piece-entered-marker",
  "on-death",
];

export function captureFacts(attacker: number, defender: number): Values {
  return { attacker: pieceValue(attacker), defender: pieceValue(defender), isCapture: true };
}

/** The facts of the piece's latest journey and capture, which all the triggers about it can read. */
function factsFor(
  pos: Position,
  boardEvents: readonly BoardEvent[],
  index: number,
  cell: number,
): Record<string, Value> {
  const isOwn = (other: BoardEvent): boolean =>
    other.what === "moved" && idOf(other.cell) === idOf(cell);
  const trip = boardEvents.slice(0, index + 1).findLast(isOwn) ?? boardEvents.find(isOwn);
  const blow = boardEvents.find(
    (other) =>
      (other.what === "captured" || other.what === "damaged") && idOf(other.by) === idOf(cell),
  );
  const fight = blow && "by" in blow ? blow : null;
  const facts =
    trip?.what === "moved"
      ? journeyFacts(pos, cell, trip.from, trip.square, trip.route ?? null)
      : journeyFacts(
          pos,
          cell,
          fight?.from ?? NO_SQUARE,
          fight?.square ?? boardEvents[index].square,
          null,
        );
  if (trip?.what === "moved") facts.cause = trip.cause;
  if (boardEvents.some((other) => other.what === "moved" && other.cause === "castle"))
    facts.isCastling = true;
  const promotion = boardEvents.find(
    (other) => other.what === "promoted" && idOf(other.cell) === idOf(cell),
  );
  if (promotion?.what === "promoted") {
    const from = pos.types[typeOf(promotion.cell)].id;
    if (promotion === boardEvents[index]) facts.promotedFrom = from;
    else Object.assign(facts, { movedAs: from, promotedTo: pos.types[promotion.type].id });
  }
  return fight ? Object.assign(facts, captureFacts(fight.by, fight.cell)) : facts;
}

function triggerEventsAt(
  pos: Position,
  boardEvents: readonly BoardEvent[],
  index: number,
): TriggerEvent[] {
  const boardEvent = boardEvents[index];
  const { cell, square } = boardEvent;
  const about = (trigger: string, mover: number, extra?: Values): TriggerEvent => {
    const event = factsFor(pos, boardEvents, index, mover);
    event.self = pieceValue(cell);
    event.square = { square };
    return { trigger, event: Object.assign(event, extra), cells: [cell], square };
  };
  // The facts are dear, so they are gathered only for the triggers that listen.
  const ifHeard = (trigger: string, mover: number, extra?: Values): TriggerEvent[] =>
    pos.rules.listeners.has(trigger) ? [about(trigger, mover, extra)] : [];
  switch (boardEvent.what) {
    case "moved":
      return [
        ...(boardEvent.cause === "move" ? ifHeard("on-move", cell) : []),
        ...ifHeard("on-moved-onto-square", cell),
      ];
    case "dropped":
      return [about("on-moved-onto-square", cell, { cause: "drop" })];
    case "damaged":
      return [about("on-damaged", boardEvent.by, { damage: boardEvent.damage })];
    case "captured": {
      const captors = ifHeard("on-capture", boardEvent.by, { self: pieceValue(boardEvent.by) });
      const captorAt = pos.squareOf(idOf(boardEvent.by));
      return [
        ...ifHeard("on-captured", boardEvent.by),
        ...captors.map(({ trigger, event }) => ({
          trigger,
          event,
          cells: [boardEvent.by],
          square: captorAt === NO_SQUARE ? square : captorAt,
        })),
        ...ifHeard("on-death", boardEvent.by, { cause: "capture" }),
      ];
    }
    case "died":
      return [about("on-death", cell, { cause: boardEvent.cause })];
    case "promoted":
      return [{ ...about("on-promotion", cell), cells: [cell, withType(cell, boardEvent.type)] }];
    case "entered":
      return [
        {
          ...about("on-piece-entered-marker", cell, { marker: markerValue(boardEvent.marker) }),
          marker: boardEvent.marker,
        },
      ];
    default:
      return [];
  }
}

/** The triggers that each kind of board event can set off. A marker has its own listeners. */
const SETS_OFF: Partial<Record<BoardEvent["what"], readonly string[]>> = {
  moved: ["on-move", "on-moved-onto-square"],
  dropped: ["on-moved-onto-square"],
  damaged: ["on-damaged"],
  captured: ["on-captured", "on-capture", "on-death"],
  died: ["on-death"],
  promoted: ["on-promotion"],
};

export function triggerEventsOf(
  pos: Position,
  boardEvents: readonly BoardEvent[],
  listensAt: (marker: Marker) => boolean,
): TriggerEvent[] {
  const { listeners } = pos.rules;
  const triggerEvents: TriggerEvent[] = [];
  for (let index = 0; index < boardEvents.length; index++) {
    const boardEvent = boardEvents[index];
    const heard =
      boardEvent.what === "entered"
        ? listensAt(boardEvent.marker)
        : SETS_OFF[boardEvent.what]?.some((trigger) => listeners.has(trigger));
    if (heard) triggerEvents.push(...triggerEventsAt(pos, boardEvents, index));
  }
  if (triggerEvents.length < 2) return triggerEvents;
  return triggerEvents.sort(
    (a, b) => TRIGGER_ORDER.indexOf(a.trigger) - TRIGGER_ORDER.indexOf(b.trigger),
  );
}
