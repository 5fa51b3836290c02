import {
  BLACK,
  MAX_BOARD_SIDE,
  MAX_SQUARES,
  NO_SQUARE,
  type Position,
  type Side,
  sideOf,
  WHITE,
} from "../../chess/search/index.js";
import { rankStep } from "./piece-tables.js";

/** Room for a side's files, with an empty one beyond each edge. */
const STRIDE = MAX_BOARD_SIDE + 2;

/** In `attackers`, how far a side's bit is shifted for each rank of attacker. A pawn's is not. */
export const BY_LIGHT = 2;
export const BY_HEAVY = 4;
export const BY_GREATEST = 6;

/** What the evaluation's parts all need to know about a position. It is refilled for each. */
export class Survey {
  readonly files: Uint8Array;
  readonly ranks: Uint8Array;
  /** By side, then square. */
  readonly rankSteps: readonly Uint8Array[];
  readonly pawns = new Uint8Array(MAX_SQUARES);
  pawnCount = 0;
  readonly officers = new Uint8Array(MAX_SQUARES);
  officerCount = 0;
  /** By side. */
  readonly royal = new Int32Array(3);
  /** By square. */
  readonly attackers: Uint8Array;
  /** By twice the side, plus the shade. */
  readonly pawnsOnShade = new Int32Array(6);
  /** For each side's files, a bit for each rank with a pawn. */
  private readonly pawnRanks = new Int32Array(3 * STRIDE);

  constructor({ geometry }: Position) {
    const bySquare = (read: (square: number) => number): Uint8Array =>
      Uint8Array.from(geometry.names, (_, square) => read(square));
    this.files = bySquare((square) => geometry.fileOf(square));
    this.ranks = bySquare((square) => geometry.rankOf(square));
    this.rankSteps = ([WHITE, WHITE, BLACK] as const).map((side) =>
      bySquare((square) => rankStep(geometry, side, square)),
    );
    this.attackers = new Uint8Array(geometry.size);
  }

  clear(): void {
    this.pawnCount = 0;
    this.officerCount = 0;
    this.royal[WHITE] = NO_SQUARE;
    this.royal[BLACK] = NO_SQUARE;
  }

  /** Fills in the pawns' files, shades and attacks, which only the finer terms need. */
  chartPawns({ mem, geometry }: Position): void {
    const { attackers, files, pawnRanks, pawnsOnShade } = this;
    attackers.fill(0);
    pawnRanks.fill(0);
    pawnsOnShade.fill(0);
    for (let index = 0; index < this.pawnCount; index++) {
      const square = this.pawns[index];
      const side = sideOf(mem[square]);
      pawnRanks[side * STRIDE + files[square] + 1] |= 1 << this.ranks[square];
      pawnsOnShade[2 * side + this.shadeOf(square)]++;
      const ahead = square + (side === WHITE ? geometry.files : -geometry.files);
      if (ahead < 0 || ahead >= geometry.size) continue;
      if (files[square] > 0) attackers[ahead - 1] |= side;
      if (files[square] < geometry.files - 1) attackers[ahead + 1] |= side;
    }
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

/** Every bit of `attackers` that is the side's. */
export function anyOf(side: Side): number {
  return side * 0b01010101;
}
