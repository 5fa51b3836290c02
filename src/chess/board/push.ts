import { forwardOf } from "./cell.js";
import { NO_SQUARE } from "./geometry.js";
import { destroy, isIndestructible, lift, promoteIfDue, setDown } from "./pieces.js";
import type { Position } from "./position.js";
import { FROZEN } from "./terrain.js";

/** The square ahead; it may be a hole, and is NO_SQUARE past the edge. */
export function squareAhead(pos: Position, square: number, pusher: number): number {
  const { geometry } = pos;
  return geometry.indexAt(geometry.fileOf(square), geometry.rankOf(square) + forwardOf(pusher));
}

/** The squares of the pieces that a push from `from` would shift, nearest first; empty if it cannot. */
export function pushedChain(pos: Position, from: number): number[] {
  const { mem } = pos;
  const chain: number[] = [];
  let square = squareAhead(pos, from, mem[from]);
  for (; square !== NO_SQUARE; square = squareAhead(pos, square, mem[from])) {
    if (!pos.geometry.has(square) || pos.isBlocked(square)) return [];
    if (mem[square] === 0) return chain;
    if (pos.isRoyal(mem[square]) || pos.terrain.at[square] & FROZEN) return [];
    chain.push(square);
  }
  return chain.length > 0 && isIndestructible(pos, chain[chain.length - 1]) ? [] : chain;
}

/** Shifts the chain ahead of `from`, leaving the pusher's way clear. */
export function shiftChain(pos: Position, from: number, landed: number[] | null): void {
  const pusher = pos.mem[from];
  for (const square of pushedChain(pos, from).reverse()) {
    const next = squareAhead(pos, square, pusher);
    if (next === NO_SQUARE) {
      if (!destroy(pos, square, "push")) return;
      continue;
    }
    setDown(pos, lift(pos, square), square, next, "push");
    promoteIfDue(pos, next);
    landed?.push(next);
  }
}
