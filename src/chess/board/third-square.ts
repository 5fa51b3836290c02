import { kingLanding, rookLanding } from "./castling.js";
import { MOVED, type Side } from "./cell.js";
import type { WallRule } from "./compiled-rules.js";
import {
  CASTLE,
  DROP,
  fromOf,
  hasMover,
  kindOf,
  MAX_TYPES_WITH_WALL,
  type MoveList,
  moveTypeOf,
  toOf,
  withGate,
  withWall,
} from "./encoded-move.js";
import type { KingSafety } from "./king-safety.js";
import { afterMove, destinationOf } from "./make-move.js";
import { moveTablesOf } from "./move-tables.js";
import { NO_TYPE } from "./piece-types.js";
import { handSlot, type Position } from "./position.js";
import { isPathClear, routesOf } from "./routes.js";

// Moves that also put something on a third square: a piece from the hand, or a wall.

/** A piece on its first rank that has never moved holds a gate. */
export function isGate(pos: Position, side: Side, square: number): boolean {
  const cell = pos.mem[square];
  return (cell & side) !== 0 && !(cell & MOVED) && pos.geometry.rankFor(side, square) === 0;
}

function gatesOf(pos: Position, move: number): number[] {
  if (!hasMover(move) || moveTypeOf(move) !== NO_TYPE) return [];
  const [from, to] = [fromOf(move), toOf(move)];
  const left = kindOf(move) === CASTLE ? [from, to] : [from];
  const gates = left.filter((square) => isGate(pos, pos.turn, square));
  if (kindOf(move) === CASTLE) {
    const landings = [kingLanding(pos, from, to), rookLanding(pos, from, to)];
    return gates.filter((square) => !landings.includes(square));
  }
  const mayStay = gates.length > 0 && pos.rules.oddCaptures;
  return mayStay && !afterMove(pos, move, () => pos.isOpen(from)) ? [] : gates;
}

/** Adds, for each move that leaves a gate, the same move with each piece that can enter there. */
export function addGating(
  pos: Position,
  types: readonly number[],
  list: MoveList,
  safety: KingSafety,
): void {
  const held = types.filter((type) => pos.mem[handSlot(pos.turn, type)] > 0);
  if (held.length === 0) return;
  const start = list.count;
  for (let index = 0; index < start; index++) {
    const move = list.codes[index];
    for (const gate of gatesOf(pos, move))
      for (const type of held) list.add(withGate(move, type, gate));
  }
  safety.keepSafe(pos, list, start);
}

function squaresInReach(pos: Position, from: number): number[] {
  if (pos.mem[from] === 0) return [];
  const moveTables = moveTablesOf(pos, pos.mem[from], from);
  return moveTables.movement.targets[from].filter((to) =>
    routesOf(pos, moveTables, from, to).some(
      (route) => route.ray.leg.moves && isPathClear(pos, route),
    ),
  );
}

function wallSquares(pos: Position, { where, masks }: WallRule, move: number): number[] {
  const mask = masks[pos.turn - 1];
  const arrival = destinationOf(pos, move);
  let squares: number[] = [];
  afterMove(pos, move, () => {
    const left = hasMover(move) ? [fromOf(move)] : [];
    const candidates =
      where === "anywhere"
        ? pos.geometry.squares
        : where === "in-reach"
          ? squaresInReach(pos, arrival)
          : left;
    squares = candidates.filter((square) => pos.isOpen(square) && mask?.[square] !== 0);
    return true;
  });
  return squares;
}

/** Replaces each move and drop by one for every square that its wall can go to. */
export function addWalls(pos: Position, rule: WallRule, list: MoveList, safety: KingSafety): void {
  const moves = list.toArray();
  list.count = 0;
  for (const move of moves) {
    if (kindOf(move) > DROP) list.add(move);
    else if (moveTypeOf(move) < MAX_TYPES_WITH_WALL)
      for (const square of wallSquares(pos, rule, move)) list.add(withWall(move, square));
  }
  // A wall that moves may have stood in the way of a check.
  if (!rule.stays) safety.keepSafe(pos, list, 0);
}
