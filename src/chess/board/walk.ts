import { KIND_BITS, MOVED } from "./cell.js";
import type { Profile } from "./laws.js";
import { TO_SHIFT } from "./move-code.js";
import { WALK_COUNT_SHIFT, WALK_GATED, WALK_INITIAL, WALK_LEAPS } from "./movement.js";

/**
 * The short cut to the squares that a piece has a clear way to: walk its tables. Returns the new
 * count of `codes`. `entry` says, by the kind of what stands on a square, whether going there is a
 * move (WALK_MOVES), a capture (WALK_CAPTURES) or neither.
 *
 * This is the engine's hottest loop. Each move is written first and kept by adding 0 or 1 to the
 * count, because a branch on what stands on a square is mispredicted half the time.
 */
export function walkMoves(
  mem: Int32Array,
  entry: Uint8Array,
  { walks, walkStarts }: Profile,
  from: number,
  codes: Int32Array,
  start: number,
): number {
  let count = start;
  for (let at = walkStarts[from], end = walkStarts[from + 1]; at < end; ) {
    const flags = walks[at++];
    const stop = at + (flags >> WALK_COUNT_SHIFT);
    if (flags & (WALK_INITIAL | WALK_GATED)) {
      if (flags & WALK_INITIAL && mem[from] & MOVED) at = stop;
      while (flags & WALK_GATED && at < stop - 1) {
        at = mem[(walks[at] >> TO_SHIFT) & 0xff] === 0 ? at + 1 : stop;
      }
    }
    const slides = flags & WALK_LEAPS ? 0 : KIND_BITS;
    while (at < stop) {
      const move = walks[at++];
      const target = mem[(move >> TO_SHIFT) & 0xff] & KIND_BITS;
      codes[count] = move;
      count += ((entry[target] & flags) + 1) >> 1;
      if (target & slides) break;
    }
    at = stop;
  }
  return count;
}
