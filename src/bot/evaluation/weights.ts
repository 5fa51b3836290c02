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
  worth: { early: [-2, -6, -25, -20, -18], late: [-10, -12, -8, -11, 2] },
  /** By kind, then steps from the edge. */
  file: {
    early: [
      -13, -3, 1, 3, -2, 2, -1, -5, -14, -14, -4, 4, 6, -7, -7, -7, -20, -15, -12, -16, 35, 27, -2,
      -23,
    ],
    late: [
      -13, -9, -7, -2, -4, -9, -7, -5, -6, -2, -5, -10, -9, 0, 1, -2, -16, -14, -16, -17, -15, 1, 9,
      16,
    ],
  },
  /** By kind, then rank. */
  rank: {
    early: [
      -9, -5, 4, 6, 18, 18, 8, -39, -4, 15, 9, 3, -2, 12, -13, -22, 5, -13, -7, -17, -14, -4, 5, 16,
      23, 17, 1, -11, -19, -3, -11, -12, 0, -12, -13, -5, 3, 24, 35, 0, -8, -22, -48, -86, -97, -96,
      -96, -99,
    ],
    late: [
      -17, -9, 3, 9, 10, 8, -8, -23, 1, -12, 5, 0, 10, -6, -11, -9, -8, -2, -2, -5, 5, 7, 17, 13,
      -20, -17, 1, 1, 15, 10, 14, 3, 0, 1, -10, -8, 0, 8, 54, 0, -33, -9, -1, 7, 22, 34, 24, -8,
    ],
  },
  /** By rank, for a pawn on a middle file. */
  centrePawn: { early: [0, -15, -2, 11, 12, 3, 9, 0], late: [0, 7, 0, -8, -16, 0, 2, 0] },
  /** By steps from the edge, for a royal on its first rank. */
  royalAtHome: { early: [-7, -4, -8, 11], late: [2, 0, 7, -17] },
  /** By kind, then by the squares that it reaches, against its usual number. */
  reach: {
    early: [
      -22, -11, -4, -3, 1, 5, 9, 11, -17, -6, -3, -1, 0, 2, 2, 7, -17, -12, -11, -5, -1, 2, 3, 2,
      -24, -13, -8, -4, -1, 5, 7, 17,
    ],
    late: [
      -25, -24, -9, -1, 4, 8, 9, 4, -36, -23, -6, 1, 3, 6, 9, 8, -37, -21, -8, -2, 0, 7, 10, 16,
      -26, -29, -11, 1, 8, 16, 9, 11,
    ],
  },
  /** By kind, as are the next seven. */
  openFile: { early: [-5, -10, 31, -3], late: [-6, 1, 2, -3] },
  halfOpenFile: { early: [0, -4, 16, 7], late: [8, 16, 13, 10] },
  outpost: { early: [17, 22, 7, 4], late: [7, 6, 13, 3] },
  attackedByPawn: { early: [-58, -56, -51, -42], late: [-44, -51, -40, -40] },
  attackedByLesser: { early: [-14, -23, -44, -56], late: [-18, -18, -35, -25] },
  undefendedAttacked: { early: [-31, -23, -36, -5, -10], late: [-37, -38, -26, -6, -25] },
  stepFromOwnRoyal: { early: [-5, -3, -1, -4], late: [-7, -2, -1, 3] },
  stepFromEnemyRoyal: { early: [-4, -4, -7, -10], late: [-5, 0, 2, -12] },
  pairOfShades: { early: [28], late: [36] },
  pawnOnOwnShade: { early: [-1], late: [-7] },
  doubled: { early: [-7], late: [-28] },
  isolated: { early: [-4], late: [2] },
  weakOnOpenFile: { early: [-8], late: [-5] },
  /** By rank, as are the next five. */
  supported: { early: [0, 0, 15, 8, 14, 32, 28, 0], late: [0, 0, 4, 5, 9, 21, 24, 0] },
  abreast: { early: [0, 6, 5, 6, 17, 29, 33, 0], late: [0, -6, 0, 2, 11, 30, 36, 0] },
  passed: { early: [0, 2, 1, 8, 21, 33, 50, 0], late: [0, 7, 11, 27, 42, 70, 109, 0] },
  passedButBlocked: {
    early: [0, 2, 2, -6, -4, -16, -37, 0],
    late: [0, 4, -1, -11, -15, -34, -75, 0],
  },
  passedStepFromOwnRoyal: {
    early: [0, 0, 0, -1, -1, -3, -4, 0],
    late: [0, 1, -4, -5, -13, -15, -15, 0],
  },
  passedStepFromEnemyRoyal: {
    early: [0, -1, 0, -1, -3, 0, 2, 0],
    late: [0, -3, 0, 5, 16, 24, 28, 0],
  },
  /** For each file by a royal: a pawn beside or just ahead, two ahead, elsewhere, or none. */
  shelter: { early: [0, -12, -16, -28], late: [1, 1, 3, 1] },
  /** By the pressure on the enemy's royal: without a queenly piece, then with one. */
  siege: {
    early: [16, 5, -5, 6, 22, 33, 43, 51, 60, 70, -2, -5, 0, 23, 57, 82, 122, 162, 200, 250],
    late: [1, 6, 6, 1, -4, 2, 2, 0, 0, 0, -3, -9, -1, -1, 1, 1, 1, 0, 0, 0],
  },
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
