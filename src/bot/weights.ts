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
  worth: { early: [1, -3, -19, -12, -17], late: [-5, -6, -3, -6, 4] },
  /** By kind, then steps from the edge. */
  file: {
    early: [
      -12, -3, 0, 7, -3, 4, 1, -2, -15, -12, 0, 7, 3, -5, -5, -3, -21, -11, -9, -11, 36, 22, -3,
      -20,
    ],
    late: [
      -12, -3, -2, -4, 1, -7, -1, -4, -4, -5, -1, -5, -11, -5, 9, 2, -15, -11, -11, -13, -16, 2, 10,
      13,
    ],
  },
  /** By kind, then rank. */
  rank: {
    early: [
      -21, -8, 4, 9, 18, 27, 8, -31, -11, 11, 9, 7, 1, 6, -6, -11, 3, -16, -11, -16, -8, 1, 11, 15,
      8, 9, 1, -11, -10, 2, -2, -7, 0, -14, -8, -1, 3, 17, 38, 0, -6, -23, -47, -83, -98, -97, -97,
      -100,
    ],
    late: [
      -23, -9, 3, 14, 16, 14, -6, -23, -7, -6, 10, 1, 11, -3, -8, -6, -14, -1, 3, -2, 6, 9, 19, 11,
      -19, -13, -1, 5, 14, 10, 12, 3, 0, 4, -4, -3, -1, 13, 48, 0, -31, -6, 2, 5, 22, 29, 23, -9,
    ],
  },
  /** By rank, for a pawn on a middle file. */
  centrePawn: { early: [0, -16, -1, 8, 13, 10, 7, 0], late: [0, 7, -1, -12, -10, 2, 2, 0] },
  /** By steps from the edge, for a royal on its first rank. */
  royalAtHome: { early: [-2, -1, -5, 2], late: [2, 4, 2, -14] },
  /** By kind, then by the squares that it reaches, against its usual number. */
  reach: {
    early: [
      -23, -11, -6, -1, 3, 9, 10, 10, -17, -10, -3, 0, 0, 5, 5, 10, -19, -14, -10, -5, 2, 2, 7, 8,
      -25, -16, -11, -1, 4, 7, 11, 15,
    ],
    late: [
      -24, -20, -12, -3, 4, 10, 15, 6, -32, -21, -8, 2, 1, 8, 12, 12, -33, -20, -10, 4, 3, 9, 8, 12,
      -26, -26, -12, 2, 4, 15, 12, 13,
    ],
  },
  /** By kind, as are the next seven. */
  openFile: { early: [-6, -6, 24, -5], late: [-4, 2, -3, -1] },
  halfOpenFile: { early: [-2, -2, 14, 9], late: [6, 7, 8, 8] },
  outpost: { early: [13, 20, 5, -1], late: [5, 2, 9, 2] },
  attackedByPawn: { early: [-57, -49, -45, -41], late: [-36, -41, -36, -35] },
  attackedByLesser: { early: [-22, -29, -40, -44], late: [-20, -16, -28, -25] },
  undefendedAttacked: { early: [-28, -23, -25, -9, -16], late: [-25, -23, -17, -6, -29] },
  stepFromOwnRoyal: { early: [-4, -1, -1, -3], late: [-7, -2, 1, 2] },
  stepFromEnemyRoyal: { early: [-4, -2, -7, -8], late: [-3, -2, 1, -7] },
  pairOfShades: { early: [32], late: [46] },
  pawnOnOwnShade: { early: [-3], late: [-6] },
  doubled: { early: [-7], late: [-27] },
  isolated: { early: [-1], late: [-1] },
  weakOnOpenFile: { early: [-11], late: [-13] },
  /** By rank, as are the next five. */
  supported: { early: [0, 0, 14, 7, 10, 29, 26, 0], late: [0, 0, 2, 4, 7, 17, 24, 0] },
  abreast: { early: [0, 7, 2, 7, 20, 27, 32, 0], late: [0, -3, 7, 3, 15, 27, 33, 0] },
  passed: { early: [0, 3, 1, 8, 21, 32, 53, 0], late: [0, 3, 10, 24, 41, 69, 103, 0] },
  passedButBlocked: {
    early: [0, -2, 4, -3, -3, -20, -32, 0],
    late: [0, 2, 0, -9, -17, -35, -64, 0],
  },
  passedStepFromOwnRoyal: {
    early: [0, 3, 0, -1, 0, -2, -1, 0],
    late: [0, 0, -4, -5, -11, -11, -13, 0],
  },
  passedStepFromEnemyRoyal: {
    early: [0, 0, 0, 0, -2, 0, 3, 0],
    late: [0, -3, 1, 4, 16, 22, 22, 0],
  },
  /** For each file by a royal: a pawn beside or just ahead, two ahead, elsewhere, or none. */
  shelter: { early: [0, -12, -13, -33], late: [1, -3, 2, 4] },
  /** By the pressure on the enemy's royal: without a queenly piece, then with one. */
  siege: {
    early: [11, 8, -1, 3, 21, 30, 41, 51, 60, 70, 2, -2, 1, 22, 56, 81, 123, 161, 200, 250],
    late: [7, 3, 2, -4, -2, 1, 1, 0, 0, 0, 1, -8, -1, -3, 2, 0, 1, 0, 0, 0],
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
