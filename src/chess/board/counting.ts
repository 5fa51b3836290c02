import { otherSide, type Side } from "./cell.js";
import { COUNT_LIMIT, COUNT_PLIES, HALFMOVES, PLY, type Position } from "./position.js";

// The count towards a draw of makruk and its kin. The rules give the limits; this is when it starts.

function piecesOf({ geometry, mem }: Position, sides: number): number {
  return geometry.squares.filter((square) => mem[square] & sides).length;
}

function startCount(pos: Position, side: Side): void {
  const found = pos.rules.game.counting.find(({ holdsFor }) => holdsFor(pos, side));
  if (!found) return;
  const pieces = piecesOf(pos, side | otherSide(side));
  pos.count(COUNT_LIMIT, 2 * found.moves);
  pos.count(COUNT_PLIES, found.fromPieces ? 2 * pieces - (side === pos.turn ? 0 : 1) : 0);
}

/** Called as a turn begins. A lone piece starts its own count afresh, even in the middle of another. */
export function advanceCount(pos: Position): void {
  const { mem, turn } = pos;
  const isRunning = mem[COUNT_LIMIT] > 0;
  if (isRunning) pos.add(COUNT_PLIES, 1);
  // Material decides whether a count starts, so each side is asked once after it has changed.
  if (mem[HALFMOVES] > 1 && mem[PLY] > 2) return;
  const hasChanged = mem[HALFMOVES] === 0;
  const isLone = (side: Side): boolean => hasChanged && piecesOf(pos, side) === 1;
  const startsFromPieces = pos.rules.game.counting.some(({ fromPieces }) => fromPieces);
  if (!isRunning && startsFromPieces && isLone(otherSide(turn))) startCount(pos, otherSide(turn));
  if (mem[COUNT_LIMIT] === 0 || isLone(turn)) startCount(pos, turn);
}

/** A count goes when the last rule that could start one does. */
export function dropLapsedCount(pos: Position): void {
  if (pos.rules.game.counting.length > 0) return;
  pos.count(COUNT_LIMIT, 0);
  pos.count(COUNT_PLIES, 0);
}
