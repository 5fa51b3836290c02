import {
  BLACK,
  type Geometry,
  MAX_BOARD_SIDE,
  MAX_SQUARES,
  NO_SQUARE,
  type Side,
  WHITE,
} from "../../chess/search/index.js";

/** Room for a side's files, with an empty one beyond each edge. */
const STRIDE = MAX_BOARD_SIDE + 2;

/** Where the pieces stand, sorted as the evaluation's parts need them. It is refilled for each position. */
export class Survey {
  readonly files: Uint8Array;
  readonly ranks: Uint8Array;
  readonly pieces = new Uint8Array(MAX_SQUARES);
  pieceCount = 0;
  readonly pawns = new Uint8Array(MAX_SQUARES);
  pawnCount = 0;
  readonly officers = new Uint8Array(MAX_SQUARES);
  officerCount = 0;
  /** By square, the `rankStep` of its piece. */
  readonly rankSteps = new Uint8Array(MAX_SQUARES);
  /** By side. */
  readonly royal = new Int32Array(3);
  /** By twice the side, plus the shade. */
  readonly pawnsOnShade = new Int32Array(6);
  /** For each side's files, a bit for each rank with a pawn. */
  private readonly pawnRanks = new Int32Array(3 * STRIDE);

  constructor(geometry: Geometry) {
    this.files = Uint8Array.from(geometry.names, (_, square) => geometry.fileOf(square));
    this.ranks = Uint8Array.from(geometry.names, (_, square) => geometry.rankOf(square));
  }

  clear(): void {
    const { pawnRanks, pawnsOnShade, pawns, files } = this;
    for (let index = 0; index < this.pawnCount; index++) {
      const file = files[pawns[index]] + 1;
      pawnRanks[WHITE * STRIDE + file] = pawnRanks[BLACK * STRIDE + file] = 0;
    }
    pawnsOnShade[2] = pawnsOnShade[3] = pawnsOnShade[4] = pawnsOnShade[5] = 0;
    this.pawnCount = this.officerCount = 0;
    this.royal[WHITE] = this.royal[BLACK] = NO_SQUARE;
  }

  addPawn(side: Side, square: number): void {
    this.pawns[this.pawnCount++] = square;
    this.pawnRanks[side * STRIDE + this.files[square] + 1] |= 1 << this.ranks[square];
    this.pawnsOnShade[2 * side + this.shadeOf(square)]++;
  }

  pawnsOf(side: Side): number {
    return this.pawnsOnShade[2 * side] + this.pawnsOnShade[2 * side + 1];
  }

  shadeOf(square: number): number {
    return (this.files[square] + this.ranks[square]) & 1;
  }

  /** In king steps; 0 from a royal that is not there. */
  stepsToRoyal(side: Side, square: number): number {
    const { files, ranks } = this;
    const royal = this.royal[side];
    if (royal === NO_SQUARE) return 0;
    return Math.max(Math.abs(files[royal] - files[square]), Math.abs(ranks[royal] - ranks[square]));
  }

  pawnsOn(side: Side, file: number): number {
    return this.pawnRanks[side * STRIDE + file + 1];
  }

  pawnsBeside(side: Side, file: number): number {
    return this.pawnsOn(side, file - 1) | this.pawnsOn(side, file + 1);
  }
}

export function ranksAhead(side: Side, rank: number): number {
  return side === WHITE ? -2 << rank : (1 << rank) - 1;
}
