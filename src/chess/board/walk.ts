import { KIND_BITS, MOVED } from "./cell.js";
import { DOUBLE_STEP, encodeMove, STEP, TO_SHIFT } from "./encoded-move.js";
import { isPassedOver, type Ray } from "./rays.js";

// The short cut to the squares that a piece has a clear way to. Its rays lie end to end in one
// array of steps. A step is a move's code, then whether it may move or capture there, then how many
// steps to skip when the square is taken.

const WALK_MOVES = 1;
export const WALK_CAPTURES = 2;
const ABILITY_SHIFT = 19;
const MOVE_BITS = (1 << ABILITY_SHIFT) - 1;
const SKIP_SHIFT = 21;
export const END_OF_WALK = -1;

/** Where a table by square has a piece's entry: one that has moved skips its first-move steps. */
export function walkSlot(cell: number, square: number): number {
  return 2 * square + (cell & MOVED ? 1 : 0);
}

export function walkOf(from: number, ray: Ray): number[] {
  const { leg, squares, doubleStep } = ray;
  const ability = (leg.moves ? WALK_MOVES : 0) | (leg.captures ? WALK_CAPTURES : 0);
  return squares.map(
    (to, index) =>
      encodeMove(from, to, doubleStep ? DOUBLE_STEP : STEP) |
      ((isPassedOver(ray, index) ? 0 : ability) << ABILITY_SHIFT) |
      ((squares.length - 1 - index) << SKIP_SHIFT),
  );
}

/**
 * Writes the moves of the walk that begins at `first` into `codes` from `start` on, and returns the
 * new count. No piece of the `barred` side can be taken. For the others, `entry` says by their kind
 * whether going there is WALK_CAPTURES.
 *
 * This is the engine's hottest loop. `| 0` spares each sum a test for overflow.
 */
export function walkMoves(
  mem: Int32Array,
  barred: number,
  entry: Uint8Array,
  walks: Int32Array,
  first: number,
  codes: Int32Array,
  start: number,
): number {
  let count = start;
  for (let at = first, step = walks[at]; step !== END_OF_WALK; step = walks[at]) {
    const target = mem[(step >> TO_SHIFT) & 0xff];
    let needed = WALK_MOVES;
    at = (at + 1) | 0;
    if (target !== 0) {
      at = (at + (step >> SKIP_SHIFT)) | 0;
      if (target & barred) continue;
      needed = entry[target & KIND_BITS];
    }
    if ((step >> ABILITY_SHIFT) & needed) {
      codes[count] = step & MOVE_BITS;
      count = (count + 1) | 0;
    }
  }
  return count;
}
