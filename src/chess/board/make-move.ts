import type { MoveCause } from "../types/events.js";
import { meetMarkers } from "./arrival.js";
import { blast, exchangeBlows, takeDefender } from "./capture.js";
import { castlingRuleOf, kingLanding, regainCastling, rookLanding } from "./castling.js";
import { BLACK, otherSide, SIDE_BITS, sideOf, typeOf } from "./cell.js";
import {
  CASTLE,
  DOUBLE_STEP,
  DROP,
  EN_PASSANT,
  fromOf,
  gatedTypeOf,
  hasMover,
  hasThirdSquare,
  kindOf,
  moveTypeOf,
  PASS,
  PUSH,
  thirdSquareOf,
  toOf,
} from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import { moveTablesOf } from "./move-tables.js";
import { addPassedSquare, openCrossedSquares, passerOf } from "./passed-squares.js";
import { NO_TYPE, plainSide } from "./piece-types.js";
import { addToHand, arrived, destroy, lift, newPiece, promote, setDown } from "./pieces.js";
import {
  EN_PASSANT_SQUARE,
  EN_PASSANT_VICTIM,
  FULLMOVES,
  HALFMOVES,
  handSlot,
  LAST_PASS_PLY,
  PASSES,
  PLIES_THIS_TURN,
  PLY,
  type Position,
  TURN,
  TURNS,
} from "./position.js";
import { shiftChain } from "./push.js";
import type { Route } from "./rays.js";
import { bestRoute, hazardOn, routesOf } from "./routes.js";
import { recrown } from "./royals.js";
import { HAZARD } from "./terrain.js";
import { placeWall } from "./walls.js";

// The certain part of a move. King safety and a real ply both run exactly this.

export function routeOf(pos: Position, move: number): Route | null {
  if (kindOf(move) >= CASTLE) return null;
  const from = fromOf(move);
  const moveTables = moveTablesOf(pos, pos.mem[from], from);
  const routes = routesOf(pos, moveTables, from, toOf(move));
  // A sole route needs no judging, which also lets a prohibition simulate the move it is judging.
  return routes.length === 1 ? routes[0] : bestRoute(pos, from, toOf(move), moveTables, "move");
}

/** Where the mover stops: at the first mine or pit on its path, or at its target. */
export function stopOf(pos: Position, move: number): number {
  const route = pos.terrain.any & HAZARD ? routeOf(pos, move) : null;
  const hazard = route ? hazardOn(pos, pos.mem[fromOf(move)], route) : NO_SQUARE;
  return hazard === NO_SQUARE ? toOf(move) : hazard;
}

/** The square of the piece that the move sets out to capture, or NO_SQUARE. */
export function victimOf(pos: Position, move: number): number {
  const kind = kindOf(move);
  if (kind >= CASTLE) return NO_SQUARE;
  const square = kind === EN_PASSANT ? passerOf(pos, toOf(move)) : toOf(move);
  return pos.mem[square] === 0 || square === fromOf(move) ? NO_SQUARE : square;
}

/** Where the moving piece is headed: for castling that is not the move's `to`. */
export function destinationOf(pos: Position, move: number): number {
  return kindOf(move) === CASTLE ? kingLanding(pos, fromOf(move), toOf(move)) : toOf(move);
}

export interface CaptureMove {
  readonly from: number;
  readonly to: number;
  readonly victim: number;
  readonly cause: MoveCause;
  readonly route?: Route | null;
}

/** A capture under the rules: damage, the defender's fall, the step, the blast. Returns whether the attacker arrived. */
export function capture(pos: Position, { from, to, victim, cause, route }: CaptureMove): boolean {
  const cell = pos.mem[from];
  const result = moveTablesOf(pos, cell, from).traits.captureResult;
  const { defenderDies, attackerDies } = exchangeBlows(pos, from, victim);
  if (defenderDies) takeDefender(pos, from, victim, result);
  const survives = !(attackerDies && destroy(pos, from, "damage"));
  const advances = defenderDies && survives && result?.attacker !== "stays";
  if (advances) {
    pos.write(to, arrived(pos, lift(pos, from), to));
    pos.log?.push({ what: "moved", cell, square: to, from, cause, route });
  }
  if (defenderDies && result)
    blast(pos, to, cell, advances ? to : from, result, cause === "effect");
  return advances && pos.mem[to] !== 0;
}

function openEnPassant(pos: Position, from: number, to: number, cell: number): void {
  if (pos.geometry.rankFor(sideOf(cell), from) === 0) return;
  for (const { ray } of routesOf(pos, moveTablesOf(pos, cell, from), from, to)) {
    if (!ray.doubleStep) continue;
    addPassedSquare(pos, ray.squares[0], to);
    return;
  }
}

function restartsCount(pos: Position, cell: number, from: number, to: number): boolean {
  const { types } = pos.rules.game.moveLimit;
  if (types === null) return pos.isPawn(cell);
  if (!types.includes(typeOf(cell))) return false;
  const back = routesOf(pos, moveTablesOf(pos, cell, to), to, from);
  return !back.some(({ ray }) => ray.leg.moves);
}

function promoteMover(pos: Position, square: number, type: number): void {
  const turnsBack = moveTablesOf(pos, pos.mem[square], square).traits.pairPromotion?.demotes;
  if (pos.rules.game.moveLimit.promotions && !turnsBack) pos.count(HALFMOVES, 0);
  promote(pos, square, type);
}

function travel(pos: Position, move: number, landed: number[] | null): void {
  const { mem, log } = pos;
  const from = fromOf(move);
  const to = toOf(move);
  const cell = mem[from];
  // Only triggers read the route.
  const isHeard = log !== null && (pos.rules.listeners.size > 0 || pos.terrain.any !== 0);
  const route = isHeard ? routeOf(pos, move) : null;
  const stop = stopOf(pos, move);
  const victim = stop === to ? victimOf(pos, move) : NO_SQUARE;
  if (victim === NO_SQUARE) {
    if (mem[stop] !== 0 && stop !== from) return;
    pos.write(stop, arrived(pos, lift(pos, from), stop));
    const aimedAt = stop === to ? undefined : to;
    log?.push({ what: "moved", cell, square: stop, from, cause: "move", route, aimedAt });
    if (restartsCount(pos, cell, from, stop)) pos.count(HALFMOVES, 0);
  } else if (!capture(pos, { from, to, victim, cause: "move", route })) return;
  landed?.push(stop);
  if (stop !== to) return;
  if (pos.rules.game.enPassant.length > 0) {
    if (victim === NO_SQUARE && moveTypeOf(move) === NO_TYPE) openCrossedSquares(pos, from, to);
  } else if (kindOf(move) === DOUBLE_STEP) openEnPassant(pos, from, to, cell);
  if (moveTypeOf(move) !== NO_TYPE) promoteMover(pos, to, moveTypeOf(move));
}

function castle(pos: Position, king: number, rook: number, landed: number[] | null): void {
  const kingTo = kingLanding(pos, king, rook);
  const rookTo = rookLanding(pos, king, rook);
  const kingCell = lift(pos, king);
  const rookCell = lift(pos, rook);
  setDown(pos, kingCell, king, kingTo, "move");
  setDown(pos, rookCell, rook, rookTo, "castle");
  if (kingTo !== king) landed?.push(kingTo);
  if (rookTo !== rook) landed?.push(rookTo);
}

/** The type that a drop takes from the hand: a pair's promoted side is held unpromoted. */
function heldTypeOf(pos: Position, dropped: number): number {
  const plain = plainSide(pos.types, dropped);
  return plain === NO_TYPE || pos.mem[handSlot(pos.turn, dropped)] > 0 ? dropped : plain;
}

function drop(pos: Position, type: number, square: number, landed: number[] | null): void {
  const cell = newPiece(pos, type, pos.turn);
  addToHand(pos, pos.turn, heldTypeOf(pos, type), -1);
  pos.write(square, arrived(pos, cell, square));
  pos.log?.push({ what: "dropped", cell, square });
  landed?.push(square);
}

function dropFromHand(pos: Position, type: number, square: number, landed: number[] | null): void {
  drop(pos, type, square, landed);
  if (pos.rules.game.moveLimit.drops || pos.isPawn(pos.mem[square])) pos.count(HALFMOVES, 0);
  if (castlingRuleOf(pos, pos.turn).afterDrop) regainCastling(pos, square, false);
}

/** It does nothing if the move has not left the square open after all. */
function fillThirdSquare(pos: Position, move: number, landed: number[] | null): void {
  const square = thirdSquareOf(move);
  const { wall } = pos.rules.game;
  if (!pos.isOpen(square)) return;
  if (gatedTypeOf(move) !== NO_TYPE) drop(pos, gatedTypeOf(move), square, landed);
  else if (wall) placeWall(pos, wall, square);
}

function countPass(pos: Position): void {
  const { mem } = pos;
  const before = mem[LAST_PASS_PLY] === mem[PLY] - 1 ? mem[PASSES] : 0;
  // Several passes in one turn are one player's, and count as one.
  pos.count(PASSES, before > 0 && mem[PLIES_THIS_TURN] > 0 ? before : before + 1);
  pos.count(LAST_PASS_PLY, mem[PLY]);
}

/** Moves the pieces, adding to `landed` the squares whose markers they have yet to meet. */
export function carryOut(pos: Position, move: number, landed: number[] | null): void {
  const kind = kindOf(move);
  if (kind === CASTLE) castle(pos, fromOf(move), toOf(move), landed);
  else if (kind === DROP) dropFromHand(pos, moveTypeOf(move), toOf(move), landed);
  else if (hasMover(move)) {
    if (kind === PUSH) shiftChain(pos, fromOf(move), landed);
    travel(pos, move, landed);
  } else if (kind === PASS && pos.rules.extendsList) countPass(pos);
  if (hasThirdSquare(move)) fillThirdSquare(pos, move, landed);
  if (pos.rules.spareRoyals !== 0) recrown(pos);
}

export function beginPly(pos: Position): void {
  const { mem } = pos;
  pos.add(PLY, 1);
  pos.add(HALFMOVES, 1);
  if (mem[EN_PASSANT_SQUARE] === NO_SQUARE) return;
  // The right lasts until the other side has moved, even through a turn of several moves.
  const ownPawn = (mem[mem[EN_PASSANT_VICTIM]] & SIDE_BITS) === pos.turn;
  if (!ownPawn) pos.count(EN_PASSANT_SQUARE, NO_SQUARE);
}

export function passTurn(pos: Position): void {
  if (pos.turn === BLACK) pos.add(FULLMOVES, 1);
  pos.count(TURN, otherSide(pos.turn));
  pos.add(TURNS, 1);
  if (pos.mem[PLIES_THIS_TURN] !== 0) pos.count(PLIES_THIS_TURN, 0);
}

/** The move and the markers' own meanings, without triggers. */
export function makeCertain(pos: Position, move: number): void {
  const landed: number[] | null = pos.terrain.any ? [] : null;
  carryOut(pos, move, landed);
  if (landed) for (const square of landed) meetMarkers(pos, square);
}

/** Makes the move unseen, asks `question` of the position, and takes the move back. */
export function afterMove(
  pos: Position,
  move: number,
  question: (pos: Position) => boolean,
): boolean {
  const { log } = pos;
  const mark = pos.mark();
  pos.log = null;
  makeCertain(pos, move);
  const answer = question(pos);
  pos.undo(mark);
  pos.log = log;
  return answer;
}
