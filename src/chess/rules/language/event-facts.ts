import type { Json } from "../../../kit/json.js";
import { inCheck } from "../../board/attacks.js";
import { colorOf, forwardOf, makeCell, otherSide, sideFor, typeOf } from "../../board/cell.js";
import type { Probe } from "../../board/compiled-rules.js";
import {
  CASTLE,
  DROP,
  fromOf,
  hasMover,
  kindOf,
  moveTypeOf,
  PUSH,
} from "../../board/encoded-move.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { hasLegalMove } from "../../board/legal-moves.js";
import { afterPly, MAX_LOOK_AHEADS } from "../../board/look-ahead.js";
import { afterMove, destinationOf, routeOf, victimOf } from "../../board/make-move.js";
import { NO_TYPE } from "../../board/piece-types.js";
import type { Position } from "../../board/position.js";
import type { Route } from "../../board/rays.js";
import type { Scalar, Value, Values } from "../../types/state.js";
import { askInCheck } from "./attack-questions.js";
import { burn, type Context, type Expression, withEvent } from "./context.js";
import type { ValueType } from "./fields.js";
import { firstOf, pieceValue, squareValue, toColor, toNumber, toSquares } from "./values.js";

/** Roughly how many steps of fuel simulating one move is worth. */
export const SIMULATION_COST = 20;
/** The same for playing it with all that it sets off, beside what its triggers spend. */
export const LOOK_AHEAD_COST = 60;
/** The same for each primitive that those triggers run. */
export const FORESEEN_PRIMITIVE_COST = 20;
/** The same for setting out the facts of a move that is being tested. */
export const PROBING_COST = 16;

/** The facts of a piece going from one square to another, as a trigger or a prohibition sees them. */
export function journeyFacts(
  pos: Position,
  cell: number,
  from: number,
  to: number,
  route: Route | null,
): Record<string, Value> {
  const player = colorOf(cell);
  const mover = pieceValue(cell);
  const at = squareValue(to);
  const facts: Record<string, Value> = { self: mover, mover, player, to: at, square: at };
  if (from === NO_SQUARE) return facts;
  const reached = route ? route.ray.squares.indexOf(to) : -1;
  const dx = route?.ray.shifts[reached] ?? pos.geometry.fileOf(to) - pos.geometry.fileOf(from);
  const squares = route && reached >= 0 ? route.ray.squares.slice(0, reached + 1) : [to];
  // Adding keys to a spread copy is many times slower, and every tested move comes through here.
  facts.from = squareValue(from);
  facts.dx = dx;
  facts.path = squares.map((square) => ({ square }));
  return facts;
}

function causeOf(move: number | null): string {
  const kind = move === null ? null : kindOf(move);
  return kind === CASTLE ? "castle" : kind === DROP ? "drop" : kind === PUSH ? "push" : "move";
}

/** The context in which a condition about a move that has not been made is evaluated. */
export function probing(ctx: Context, { cell, from, to, route, victim, move }: Probe): Context {
  const { pos } = ctx;
  burn(pos, PROBING_COST);
  const event = journeyFacts(pos, cell, from, to, route);
  event.cause = causeOf(move);
  if (from === NO_SQUARE) event.movedAs = pos.types[typeOf(cell)].id;
  event.isCastling = event.cause === "castle";
  event.isCapture = victim !== NO_SQUARE;
  if (victim !== NO_SQUARE && pos.mem[victim] !== 0) {
    event.attacker = event.self;
    event.defender = pieceValue(pos.mem[victim]);
  }
  return withEvent(ctx, event, move);
}

export function probeOf(pos: Position, move: number): Probe {
  const from = hasMover(move) ? fromOf(move) : NO_SQUARE;
  const cell = from === NO_SQUARE ? makeCell(moveTypeOf(move), pos.turn, 0) : pos.mem[from];
  const to = destinationOf(pos, move);
  return { cell, from, to, route: routeOf(pos, move), victim: victimOf(pos, move), move };
}

function travel(ctx: Context): { from: number; dx: number; dy: number } | null {
  const { pos } = ctx;
  const event: Values = ctx.scope.event;
  const from = toNumber(pos, event.from ?? null);
  const to = toNumber(pos, event.to ?? null);
  const dx = toNumber(pos, event.dx ?? null);
  if (from === null || to === null || dx === null) return null;
  return { from, dx, dy: pos.geometry.rankOf(to) - pos.geometry.rankOf(from) };
}

function derived(
  read: (ctx: Context, trip: { from: number; dx: number; dy: number }) => Value,
): Expression {
  return (ctx) => {
    const trip = travel(ctx);
    return trip === null ? null : read(ctx, trip);
  };
}

/** The lines from just past `start` to `start + shift`; the start itself when there is no shift. */
function linesOver(start: number, shift: number, count: number): number[] {
  if (shift === 0) return [start];
  const step = shift > 0 ? 1 : -1;
  const lines: number[] = [];
  for (let line = start + step; lines.length < Math.abs(shift); line += step)
    lines.push(((line % count) + count) % count);
  return lines;
}

const readColumns: Expression = (ctx) => {
  const { geometry } = ctx.pos;
  const trip = travel(ctx);
  const { path, to } = ctx.scope.event;
  const visited = toSquares(ctx.pos, path ?? to ?? null).map((square) => geometry.fileOf(square));
  const over = trip ? linesOver(geometry.fileOf(trip.from), trip.dx, geometry.files) : [];
  return over.concat(visited).filter((file, index, all) => all.indexOf(file) === index);
};

const readRows: Expression = (ctx) => {
  const { geometry } = ctx.pos;
  const trip = travel(ctx);
  if (trip) return linesOver(geometry.rankOf(trip.from), trip.dy, geometry.ranks);
  return toSquares(ctx.pos, ctx.scope.event.to ?? null).map((square) => geometry.rankOf(square));
};

function playerOf(ctx: Context): Scalar | null {
  return firstOf(ctx.scope.event.player ?? null);
}

const readGivesCheck: Expression = (ctx) => {
  const { pos, testing } = ctx;
  const player = toColor(pos, playerOf(ctx));
  if (player === null || !burn(pos, SIMULATION_COST)) return null;
  const checks = (): boolean => askInCheck(pos, otherSide(sideFor(player)));
  if (testing !== null) return afterMove(pos, testing, checks);
  // An attack on a royal is tested as a capture, which is not a move and gives no check.
  return pos.passivesUnderWay.length === 0 && checks();
};

/** Asks something of the position after the move under test. False where there is none. */
export function lookAhead({ pos, testing }: Context, question: () => boolean): boolean {
  if (testing === null || pos.lookAheads >= MAX_LOOK_AHEADS) return false;
  return burn(pos, LOOK_AHEAD_COST) && afterPly(pos, testing, question);
}

const readGivesMate: Expression = (ctx) => {
  const { pos } = ctx;
  const enemy = otherSide(pos.turn);
  return lookAhead(ctx, () => pos.turn === enemy && inCheck(pos, enemy) && !hasLegalMove(pos));
};

const readPromotion: Expression = ({ pos, testing }) => {
  const type = testing !== null && hasMover(testing) ? moveTypeOf(testing) : NO_TYPE;
  return type === NO_TYPE ? null : pos.types[type].id;
};

/** Whether a test of a move needs the move as it is listed, and so cannot judge an attack. */
export function needsWholeMove(condition: Json | undefined): boolean {
  return /"kind":"after-move"|"ctx-event":"(givesMate|promotion)"/.test(
    JSON.stringify(condition ?? null),
  );
}

export interface EventFact {
  readonly type: ValueType;
  readonly words: string;
  readonly read: Expression;
}

function stored(name: string, type: ValueType, words: string): [string, EventFact] {
  return [name, { type, words, read: (ctx) => ctx.scope.event[name] ?? null }];
}

function computed(
  name: string,
  type: ValueType,
  words: string,
  read: Expression,
): [string, EventFact] {
  return [name, { type, words, read }];
}

// biome-ignore format: a table reads best with one row a line
export const EVENT_FACTS: ReadonlyMap<string, EventFact> = new Map([
  stored("from", "square", "the square that the piece moves from"),
  stored("to", "square", "the destination square"),
  stored("square", "square", "the square where it happened"),
  stored("path", "square", "the squares on its way"),
  stored("mover", "piece", "the moving piece"),
  stored("player", "color", "that player"),
  stored("marker", "marker", "the marker"),
  stored("cause", "cause", "the cause"),
  stored("damage", "number", "the damage dealt"),
  stored("dx", "number", "the files it travels to the right"),
  computed("dy", "number", "the ranks it travels up the board", derived((_, { dy }) => dy)),
  computed("forward", "number", "the ranks it advances", derived((ctx, { dy }) => dy * forwardOf(sideFor(playerOf(ctx) === "black" ? "black" : "white")) + 0)),
  computed("distance", "number", "the length of the move", derived((_, { dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)))),
  computed("columns", "column", "the files that it enters or crosses", readColumns),
  computed("rows", "row", "the ranks that it enters or crosses", readRows),
  computed("isCapture", "boolean", "the move is a capture", (ctx) => ctx.scope.event.isCapture === true),
  computed("isCastling", "boolean", "the move is castling", (ctx) => ctx.scope.event.isCastling === true),
  computed("givesCheck", "boolean", "the move gives check", readGivesCheck),
  computed("givesMate", "boolean", "the move gives checkmate", readGivesMate),
  computed("promotion", "piece-type", "the type that it promotes to", readPromotion),
]);

/** What a block knows of: the facts and keywords that can have a value, and what the cause can be. */
export interface EventShape {
  readonly facts: readonly string[];
  readonly causes: readonly string[];
}

export const PLAYER_EVENT: EventShape = { facts: ["player", "givesCheck"], causes: [] };

const OF_SOME_EVENTS = ["marker", "damage", "givesMate", "promotion"];

export function moveEvent(causes: readonly string[], ...more: readonly string[]): EventShape {
  const ofMove = [...EVENT_FACTS.keys()].filter((name) => !OF_SOME_EVENTS.includes(name));
  return { facts: [...ofMove, "attacker", "defender", ...more], causes };
}

export const TESTED_MOVE = moveEvent(["move", "castle", "drop", "push"], "givesMate", "promotion");

/** Inside `after-move`, where the move has been made. */
export const FORESEEN_MOVE = moveEvent(TESTED_MOVE.causes);
