import { BLACK, type Side, WHITE } from "../chess/board/cell.js";
import { type Geometry, MAX_BOARD_SIDE } from "../chess/board/geometry.js";

/** Room for a side's files, with an empty one beyond each edge. */
const STRIDE = MAX_BOARD_SIDE + 2;

/** Where each side's pawns stand: for each file, a bit for each rank. */
export class PawnStructure {
  private readonly ranks = new Int32Array(3 * STRIDE);

  clear(): void {
    this.ranks.fill(0);
  }

  add(side: Side, file: number, rank: number): void {
    this.ranks[side * STRIDE + file + 1] |= 1 << rank;
  }

  on(side: Side, file: number): number {
    return this.ranks[side * STRIDE + file + 1];
  }

  beside(side: Side, file: number): number {
    return this.on(side, file - 1) | this.on(side, file + 1);
  }

  isPassed(side: Side, file: number, rank: number): boolean {
    const enemy = side === WHITE ? BLACK : WHITE;
    return ((this.on(enemy, file) | this.beside(enemy, file)) & ranksAhead(side, rank)) === 0;
  }

  /** How well the pawns on and beside a royal's file cover it; 0 at best. */
  shelter(geometry: Geometry, side: Side, square: number): number {
    const rank = geometry.rankOf(square);
    const middle = Math.max(1, Math.min(geometry.files - 2, geometry.fileOf(square)));
    const near = side === WHITE ? 3 << rank : (3 << rank) >> 1;
    const far = side === WHITE ? 4 << rank : (1 << rank) >> 2;
    let score = 0;
    for (let file = middle - 1; file <= middle + 1; file++) {
      const own = this.on(side, file);
      score -= own & near ? 0 : own & far ? 9 : own ? 20 : 30;
    }
    return score;
  }
}

export function ranksAhead(side: Side, rank: number): number {
  return side === WHITE ? -2 << rank : (1 << rank) - 1;
}
