import type { Side } from "../../chess/search/index.js";

const SLOTS = 1 << 13;
/** Corrections are kept in this many parts of a hundredth of a pawn. */
const GRAIN = 256;
const LARGEST = 64 * GRAIN;

function slotOf(pawns: number, side: Side): number {
  return 2 * (pawns & (SLOTS - 1)) + side - 1;
}

/**
 * Correction history: by pawn structure, how far search has found the static evaluation to be off.
 * It mends some of what the evaluation gets wrong about rules that it never learnt.
 */
export class Corrections {
  private readonly errors = new Int16Array(2 * SLOTS);

  of(pawns: number, side: Side): number {
    return (this.errors[slotOf(pawns, side)] / GRAIN) | 0;
  }

  /** A moving average, in which a deeper search counts for more. */
  learn(pawns: number, side: Side, error: number, depth: number): void {
    const slot = slotOf(pawns, side);
    const weight = Math.min(16, depth + 1);
    const clipped = Math.max(-400, Math.min(400, error));
    const next = this.errors[slot] + clipped * weight - ((this.errors[slot] * weight) >> 8);
    this.errors[slot] = Math.max(-LARGEST, Math.min(LARGEST, next));
  }
}
