import { BLACK, type Side, typeOf } from "../../chess/search/index.js";

// The network's shape, which its trainer shares. Each side sees the board from its own edge, with
// its king on the left half. Each piece on its square adds a row of weights to that side's sums.
// The score is a weighted total of the sums, each clipped and squared, with the mover's first.

export const SQUARES = 64;
export const FEATURES = 12 * SQUARES;
/** Sums for each side. */
export const WIDTH = 256;
/** The last layer has a set of weights for each stage of the game. */
export const STAGES = 8;
/** Rows and biases are stored as whole multiples of one over this, and a sum is clipped at it. */
export const UNIT = 100;

/** As it is stored. */
export interface NetworkWeights {
  /** A signed byte for each weight, by feature, in base 64. */
  readonly rows: string;
  readonly biases: readonly number[];
  /** In hundredths of a pawn, by stage: a weight for each of the mover's sums, then the other's. */
  readonly outputs: readonly number[];
  /** By stage. */
  readonly constants: readonly number[];
}

/** What a square's number is xor-ed with, to give the square as that side sees it. */
export function mirrorFor(side: Side, king: number): number {
  return (side === BLACK ? 56 : 0) | (king & 4 ? 7 : 0);
}

export function featureOf(side: Side, mirror: number, cell: number, square: number): number {
  return (2 * typeOf(cell) + (cell & side ? 0 : 1)) * SQUARES + (square ^ mirror);
}

export function stageOf(pieces: number): number {
  return Math.min(STAGES - 1, (pieces - 1) >> 2);
}
