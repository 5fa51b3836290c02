import { MAX_PLY } from "./ordering.js";

/** The triangular table of principal variations: for each ply, the best line found from there. */
export class Variations {
  private readonly moves = new Int32Array(MAX_PLY * MAX_PLY);
  private readonly lengths = new Uint8Array(MAX_PLY + 1);

  clear(ply: number): void {
    this.lengths[ply] = 0;
  }

  /** The line at `ply` becomes the move and then the line at the next ply. */
  extend(ply: number, move: number): void {
    const { moves, lengths } = this;
    const next = (ply + 1) * MAX_PLY;
    moves[ply * MAX_PLY] = move;
    moves.copyWithin(ply * MAX_PLY + 1, next, next + lengths[ply + 1]);
    lengths[ply] = lengths[ply + 1] + 1;
  }

  at(ply: number): number[] {
    return [...this.moves.subarray(ply * MAX_PLY, ply * MAX_PLY + this.lengths[ply])];
  }
}
