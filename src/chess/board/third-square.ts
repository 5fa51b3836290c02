import { kingLanding, rookLanding } from "./castling.js";
import { MOVED, makeCell, type Side } from "./cell.js";
import type { WallRule } from "./compiled-rules.js";
import {
  CASTLE,
  DROP,
  fromOf,
  hasMover,
  kindOf,
  type MoveList,
  moveTypeOf,
  toOf,
  withGate,
  withoutWall,
  withWall,
} from "./encoded-move.js";
import type { KingSafety } from "./king-safety.js";
import { afterMove, destinationOf } from "./make-move.js";
import { moveTablesOf } from "./move-tables.js";
import { NO_TYPE } from "./piece-types.js";
import { handSizeSlot, handSlot, type Position } from "./position.js";
import { isPathClear, routesOf } from "./routes.js";
import { isWall } from "./walls.js";

// Moves that also put something on a third square: a piece from the hand, or a wall.

/** A piece on its first rank that has never moved holds a gate. */
function isGate(pos: Position, side: Side, square: number): boolean {
  const cell = pos.mem[square];
  return (cell & side) !== 0 && !(cell & MOVED) && pos.geometry.rankFor(side, square) === 0;
}

/** The side's gates, for as long as a piece could still enter by one. */
export function openGates(pos: Position, side: Side, capturesToHand: boolean): number[] {
  if (!pos.rules.game.gating || !(capturesToHand || pos.mem[handSizeSlot(side)] > 0)) return [];
  return pos.geometry.squares.filter((square) => isGate(pos, side, square));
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

function mayEnter(pos: Position, type: number, square: number): boolean {
  const { region, deadEnds } = moveTablesOf(pos, makeCell(type, pos.turn, 0), square);
  return region?.[square] !== 0 && deadEnds?.[square] !== 1;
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
      for (const type of held) if (mayEnter(pos, type, gate)) list.add(withGate(move, type, gate));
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
    const candidates =
      where === "anywhere"
        ? pos.geometry.squares
        : where === "in-reach"
          ? squaresInReach(pos, arrival)
          : [fromOf(move)];
    squares = candidates.filter((square) => pos.isOpen(square) && mask?.[square] !== 0);
    return true;
  });
  return squares;
}

/** Those of the moves that are safe only while the wall stands where it is. The list is spoilt. */
function shelteredMoves(
  pos: Position,
  rule: WallRule,
  list: MoveList,
  safety: KingSafety,
): Set<number> {
  const { markers } = pos.extras;
  const others = markers.filter((marker) => !isWall(rule, marker));
  if (rule.stays || others.length === markers.length) return new Set();
  const [moves, mark] = [new Set(list.toArray()), pos.mark()];
  pos.replace({ markers: others });
  safety.keepSafe(pos, list, 0);
  pos.undo(mark);
  for (const move of list.toArray()) moves.delete(move);
  return moves;
}

/** Replaces each move and drop by one for every square that its wall can go to. */
export function addWalls(pos: Position, rule: WallRule, list: MoveList, safety: KingSafety): void {
  const moves = list.toArray();
  const sheltered = shelteredMoves(pos, rule, list, safety);
  list.count = 0;
  for (const move of moves) {
    const start = list.count;
    if (kindOf(move) > DROP || (!hasMover(move) && rule.where === "left-square")) list.add(move);
    else for (const square of wallSquares(pos, rule, move)) list.add(withWall(move, square));
    if (sheltered.has(move)) safety.keepSafe(pos, list, start);
  }
}

/** Judges a move without its wall, and so only once for all the walls that it is listed with. */
export function whateverTheWall(test: (move: number) => boolean): (move: number) => boolean {
  let [last, verdict] = [-1, false];
  return (move) => {
    const bare = withoutWall(move);
    if (bare !== last) [last, verdict] = [bare, test(bare)];
    return verdict;
  };
}
