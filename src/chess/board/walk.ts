import { KIND_BITS, MOVED } from "./cell.js";
import { DOUBLE_STEP, encodeMove, STEP, TO_SHIFT } from "./move-code.js";
import type { Ray } from "./rays.js";

// The short cut to the squares that a piece has a clear way to. Its rays lie end to end in one
// array of steps. A step is a move's code, then whether it may move or capture there, then how many
// steps to skip when the square is taken.

export const WALK_MOVES = 1;
export const WALK_CAPTURES = 2;
const ABILITY_SHIFT = 19;
const MOVE_BITS = (1 << ABILITY_SHIFT) - 1;
const SKIP_SHIFT = 21;

export function walkOf(from: number, { leg, squares, gates, doubleStep }: Ray): number[] {
  const ability = (leg.moves ? WALK_MOVES : 0) | (leg.captures ? WALK_CAPTURES : 0);
  return squares.map(
    (to, index) =>
      encodeMove(from, to, doubleStep ? DOUBLE_STEP : STEP) |
      ((index < gates ? 0 : ability) << ABILITY_SHIFT) |
      ((squares.length - 1 - index) << SKIP_SHIFT),
  );
}

/**
 * Writes a piece's moves into `codes` from `start` on, and returns the new count. `entry` says, by
 * the kind of what stands on a square, whether going there is WALK_MOVES, WALK_CAPTURES or neither.
 *
 * This is the engine's hottest loop. `| 0` spares each sum a test for overflow.
 */
export function walkMoves(
  mem: Int32Array,
  entry: Uint8Array,
  { walks, walkStarts }: { readonly walks: Int32Array; readonly walkStarts: Int32Array },
  from: number,
  codes: Int32Array,
  start: number,
): number {
  const end = walkStarts[2 * from + 2];
  let count = start;
  for (let at = walkStarts[2 * from + (mem[from] & MOVED ? 1 : 0)]; at < end; ) {
    const step = walks[at];
    const target = mem[(step >> TO_SHIFT) & 0xff];
    const needed = target === 0 ? WALK_MOVES : entry[target & KIND_BITS];
    if ((step >> ABILITY_SHIFT) & needed) {
      codes[count] = step & MOVE_BITS;
      count = (count + 1) | 0;
    }
    at = (at + 1) | 0;
    if (target !== 0) at = (at + (step >> SKIP_SHIFT)) | 0;
  }
  return count;
}
