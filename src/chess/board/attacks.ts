import { KIND_BITS, MOVED, otherSide, SIDE_BITS, type Side } from "./cell.js";
import type { CaptureResult } from "./compiled-rules.js";
import { NO_SQUARE } from "./geometry.js";
import { linesOf, moveTablesOf } from "./move-tables.js";
import { ON_SQUARE } from "./movement.js";
import { firstSquare, ROYALS, SETS } from "./occupancy.js";
import { isIndestructible } from "./pieces.js";
import type { Position } from "./position.js";
import type { Route } from "./rays.js";
import { hazardOn, isPathClear, routeRefusal, routesOf } from "./routes.js";
import { jointRoyals } from "./royals.js";
import { ACTIVE } from "./terrain.js";

/** A capture that would destroy the captor's own royal cannot be made, so it gives no check. */
function costsOwnRoyal(pos: Position, from: number, to: number, result: CaptureResult): boolean {
  const { mem } = pos;
  const doomed = (square: number): boolean =>
    (mem[square] & mem[from] & SIDE_BITS) !== 0 &&
    pos.isRoyal(mem[square]) &&
    !isIndestructible(pos, square);
  if (result.attacker === "dies" && doomed(from)) return true;
  return pos.geometry
    .around(to, result.blastRadius, pos.rules.edges === "wrap")
    .some(
      (near) => near !== from && doomed(near) && result.blastHits(pos, mem[near], near, mem[from]),
    );
}

function hasClearWay(pos: Position, cell: number, routes: readonly Route[]): boolean {
  for (let way = 0; way < routes.length; way++) {
    const { captures, initial } = routes[way].ray.leg;
    if (captures && !(initial && cell & MOVED) && isPathClear(pos, routes[way])) return true;
  }
  return false;
}

/** Whether the piece on `from` could capture on `to`, under the rules in force. */
export function attacks(pos: Position, from: number, to: number): boolean {
  const cell = pos.mem[from];
  const known = pos.rules.moveTablesByKind[cell & KIND_BITS];
  const { threatens } = known ?? linesOf(pos, cell, from);
  if (!(threatens[to * pos.geometry.size + from] & ON_SQUARE)) return false;
  const { prohibits, oddCaptures } = pos.rules;
  // The short cut: where nothing forbids a capture or makes it dear, a clear way is enough.
  if (known && !prohibits && !oddCaptures && !(pos.terrain.any & ACTIVE) && pos.shortcuts)
    return hasClearWay(pos, cell, routesOf(pos, known, from, to));
  const moveTables = known ?? moveTablesOf(pos, cell, from);
  for (const route of routesOf(pos, moveTables, from, to)) {
    if (routeRefusal(pos, from, moveTables, route, "attack") !== null) continue;
    if (hazardOn(pos, cell, route) !== NO_SQUARE) continue;
    const result = moveTables.traits.captureResult;
    return result === null || !costsOwnRoyal(pos, from, to, result);
  }
  return false;
}

/** Whether the piece on `from` has a clear way to capture on `to`, even if a rule forbids it to. */
export function bearsOn(pos: Position, from: number, to: number): boolean {
  const cell = pos.mem[from];
  if (!(linesOf(pos, cell, from).threatens[to * pos.geometry.size + from] & ON_SQUARE))
    return false;
  return hasClearWay(pos, cell, routesOf(pos, moveTablesOf(pos, cell, from), from, to));
}

export function isAttacked(pos: Position, square: number, by: Side): boolean {
  const { mem, sets } = pos;
  const { moveTablesByKind } = pos.rules;
  const row = square * pos.geometry.size;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = sets[at + by]; bits !== 0; bits &= bits - 1) {
      const from = firstSquare(at, bits);
      const moveTables = moveTablesByKind[mem[from] & KIND_BITS] ?? linesOf(pos, mem[from], from);
      if (moveTables.threatens[row + from] & ON_SQUARE && attacks(pos, from, square)) return true;
    }
  }
  return false;
}

export function attackersOf(pos: Position, square: number, by: Side): number[] {
  return pos.geometry.squares.filter((from) => pos.mem[from] & by && attacks(pos, from, square));
}

function isCheckedAt(pos: Position, square: number, side: Side): boolean {
  const cell = pos.mem[square];
  return (cell & side) !== 0 && pos.isRoyal(cell) && isAttacked(pos, square, otherSide(side));
}

export function inCheck(pos: Position, side: Side): boolean {
  if (!(pos.rules.checkedSides & side)) return false;
  const { sets } = pos;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = sets[at + ROYALS] & sets[at + side]; bits !== 0; bits &= bits - 1)
      if (isAttacked(pos, firstSquare(at, bits), otherSide(side))) return true;
  }
  return (pos.rules.spareRoyals & side) !== 0 && areCheckedTogether(pos, side);
}

function areCheckedTogether(pos: Position, side: Side): boolean {
  const squares = jointRoyals(pos, side);
  return squares.length > 0 && squares.every((square) => isAttacked(pos, square, otherSide(side)));
}

export function checkedRoyals(pos: Position, side: Side): number[] {
  if (!inCheck(pos, side)) return [];
  if (pos.rules.spareRoyals & side && areCheckedTogether(pos, side)) return jointRoyals(pos, side);
  return pos.geometry.squares.filter((square) => isCheckedAt(pos, square, side));
}
