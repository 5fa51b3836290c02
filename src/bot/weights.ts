// What the evaluation's terms are worth, in hundredths of a pawn, with many pieces on the board
// and with few. `npm run fit:bot` rewrites the numbers. Terms are about kinds of piece, told apart
// by how they move, so they serve for any army on any board.

export const LEAPER = 0;
export const ONE_SHADE = 1;
export const HEAVY = 2;
export const QUEENLY = 3;
export const PAWN_LIKE = 4;
export const ROYAL = 5;

/** Any board's ranks are mapped onto this many, and its files onto so many steps from the edge. */
export const RANK_STEPS = 8;
export const FILE_STEPS = 4;
export const REACH_STEPS = 8;
export const SIEGE_STEPS = 10;

export interface Term {
  readonly early: readonly number[];
  readonly late: readonly number[];
}

export const TERMS = {
  /** By kind: per cent on top of the worth that mobility gives. */
  worth: { early: [3, -2, -17, -11, -17], late: [-4, -6, -1, -4, 5] },
  /** By kind, then steps from the edge. */
  file: {
    early: [
      -12, -1, 2, 8, -2, 4, 0, -3, -14, -17, 3, 10, 2, -2, -6, -4, -22, -10, -7, -10, 39, 24, -4,
      -24,
    ],
    late: [
      -13, -2, -2, -2, 2, -10, -2, -1, -2, -2, -7, 0, -10, -5, 11, 2, -15, -8, -8, -14, -17, 1, 12,
      13,
    ],
  },
  /** By kind, then rank. */
  rank: {
    early: [
      -18, -3, 6, 8, 19, 25, 8, -34, -10, 14, 10, 9, 1, -2, -4, -14, 7, -10, -9, -12, -6, -2, 7, 7,
      7, 10, 0, -8, -7, 1, 0, -13, 0, -14, -7, 0, 2, 17, 40, 0, 1, -22, -53, -80, -99, -99, -98,
      -100,
    ],
    late: [
      -20, -11, 2, 23, 13, 10, -6, -23, -3, -5, 15, 0, 9, -2, -13, -10, -12, 9, -3, -1, 9, 7, 25,
      -1, -20, -10, 0, 3, 12, 11, 13, 4, 0, 5, 1, -8, -2, 15, 49, 0, -35, -1, 5, 9, 15, 23, 22, -4,
    ],
  },
  /** By rank, for a pawn on a middle file. */
  centrePawn: { early: [0, -17, -3, 9, 12, 14, 8, 0], late: [0, 1, 3, -4, -10, -1, -2, 0] },
  /** By steps from the edge, for a royal on its first rank. */
  royalAtHome: { early: [6, -2, -7, 3], late: [-1, -2, 5, -13] },
  /** By kind, then by the squares that it reaches, against its usual number. */
  reach: {
    early: [
      -22, -9, -4, 0, 5, 9, 13, 8, -16, -10, -2, 0, -1, 4, 4, 10, -21, -15, -12, -6, 1, 8, 10, 9,
      -26, -17, -11, -1, 4, 8, 11, 15,
    ],
    late: [
      -22, -17, -13, -6, 2, 9, 18, 10, -27, -21, -11, 3, -1, 10, 5, 15, -34, -21, -9, 6, 2, 11, 10,
      15, -26, -24, -14, 3, 5, 11, 13, 16,
    ],
  },
  /** By kind, as are the next seven. */
  openFile: { early: [-8, -5, 22, -6], late: [-3, 1, -6, 1] },
  halfOpenFile: { early: [0, 0, 14, 8], late: [9, 2, 5, 3] },
  outpost: { early: [16, 22, 7, 6], late: [2, 1, 9, 1] },
  attackedByPawn: { early: [-58, -46, -39, -38], late: [-36, -40, -33, -35] },
  attackedByLesser: { early: [-22, -30, -35, -40], late: [-21, -14, -26, -26] },
  undefendedAttacked: { early: [-25, -20, -28, -7, -15], late: [-20, -25, -15, -7, -28] },
  stepFromOwnRoyal: { early: [-4, 0, -1, -5], late: [-7, -2, -1, 1] },
  stepFromEnemyRoyal: { early: [-4, -1, -7, -6], late: [-5, -2, -1, -6] },
  pairOfShades: { early: [32], late: [48] },
  pawnOnOwnShade: { early: [-2], late: [-7] },
  doubled: { early: [-9], late: [-25] },
  isolated: { early: [0], late: [2] },
  weakOnOpenFile: { early: [-8], late: [-22] },
  /** By rank, as are the next five. */
  supported: { early: [0, 0, 15, 6, 14, 34, 26, 0], late: [0, 0, 0, -1, 13, 15, 28, 0] },
  abreast: { early: [0, 9, 2, 7, 25, 26, 31, 0], late: [0, -2, 6, 5, 15, 22, 32, 0] },
  passed: { early: [0, 2, 2, 9, 19, 31, 55, 0], late: [0, 6, 8, 22, 41, 69, 104, 0] },
  passedButBlocked: { early: [0, 0, 5, 3, -1, -19, -34, 0], late: [0, 4, 7, -7, -17, -37, -66, 0] },
  passedStepFromOwnRoyal: {
    early: [0, 2, -1, 0, 0, -2, 0, 0],
    late: [0, 0, -6, -5, -10, -11, -14, 0],
  },
  passedStepFromEnemyRoyal: {
    early: [0, 1, 0, -1, -2, -2, 2, 0],
    late: [0, -2, 1, 2, 12, 21, 18, 0],
  },
  /** For each file by a royal: a pawn beside or just ahead, two ahead, elsewhere, or none. */
  shelter: { early: [-2, -12, -14, -31], late: [1, -7, 4, 5] },
  /** By the pressure on the enemy's royal: without a queenly piece, then with one. */
  siege: {
    early: [9, 5, 0, 6, 21, 30, 40, 50, 60, 70, 3, -2, 1, 21, 54, 83, 122, 161, 200, 250],
    late: [6, 7, -2, -3, -2, 0, 0, 0, 0, 0, -2, -7, 2, -1, 2, 0, 0, 0, 0, 0],
  },
  tempo: { early: [46], late: [47] },
} satisfies Record<string, Term>;

export type Terms = Readonly<Record<keyof typeof TERMS, Term>>;

/** Each early and late pair is one integer, so that one addition sums both. */
export type Weights = Readonly<Record<keyof Terms, readonly number[]>>;

export function earlyOf(pair: number): number {
  return (pair << 16) >> 16;
}

export function lateOf(pair: number): number {
  return (pair + 0x8000) >> 16;
}

export function weightsOf(terms: Terms): Weights {
  const paired = Object.entries(terms).map(([name, { early, late }]) => [
    name,
    early.map((score, index) => (late[index] << 16) + score),
  ]);
  return Object.fromEntries(paired);
}

export const WEIGHTS = weightsOf(TERMS);
