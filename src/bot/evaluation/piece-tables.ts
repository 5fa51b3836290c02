import {
  type Geometry,
  KIND_BITS,
  type MoveTables,
  makeCell,
  moveTablesOf,
  type Position,
  type Route,
  SIDES,
  type Side,
  sideOf,
} from "../../chess/search/index.js";
import {
  earlyOf,
  FILE_STEPS,
  HEAVY,
  LEAPER,
  lateOf,
  ONE_SHADE,
  PAWN_LIKE,
  QUEENLY,
  RANK_STEPS,
  ROYAL,
  WEIGHTS,
  type Weights,
} from "./weights.js";

// What a piece is worth, and where, worked out from how it moves. Scores are in hundredths of a pawn.

/** The chance that a square on a piece's way is empty, in a typical position. */
const EMPTY = 0.68;
const CAPTURE_SHARE = 2 / 3;
const PAWN_WORTH = 100;
const HEAVY_MOBILITY = 6.8;
const QUEENLY_MOBILITY = 10;
/** The step of the `reach` term for a piece that reaches its usual number of squares. */
const USUAL_REACH_STEP = 5.3;

export interface PieceTable {
  readonly worth: number;
  /** One of the kinds in weights.ts. */
  readonly kind: number;
  /** Turns a number of squares reached into 256ths of a step of the `reach` term. */
  readonly reachScale: number;
  /** Worth and placement by square, with many pieces on the board and with few. */
  readonly early: Int16Array;
  readonly late: Int16Array;
}

function usefulness({ ray, index }: Route): number {
  const { leg } = ray;
  if (leg.initial) return 0;
  const clear =
    leg.hop === "none"
      ? EMPTY ** index
      : (leg.hop === "cannon" ? index : Math.min(index, 1)) * (1 - EMPTY) * EMPTY ** (index - 1);
  return clear * ((leg.moves ? 1 - CAPTURE_SHARE : 0) + (leg.captures ? CAPTURE_SHARE : 0));
}

function mobilityBySquare({ size }: Geometry, { movement }: MoveTables): number[] {
  return movement.targets.map((targets, from) =>
    targets.reduce(
      (sum, to) => sum + Math.max(...(movement.routes[to * size + from] ?? []).map(usefulness)),
      0,
    ),
  );
}

function isColourBound(geometry: Geometry, { movement }: MoveTables): boolean {
  const shade = (square: number): number => (geometry.fileOf(square) + geometry.rankOf(square)) % 2;
  return movement.targets.every((targets, from) =>
    targets.every((to) => shade(to) === shade(from)),
  );
}

/** 1 on the middle line, 0 at the edges. */
function middleness(line: number, lines: number): number {
  return 1 - (Math.abs(2 * line + 1 - lines) - 1) / (lines - 2);
}

export function centrality(geometry: Geometry, square: number): number {
  return (
    (middleness(geometry.fileOf(square), geometry.files) +
      middleness(geometry.rankOf(square), geometry.ranks)) /
    2
  );
}

export function rankStep(geometry: Geometry, side: Side, square: number): number {
  return Math.round((geometry.rankFor(side, square) * (RANK_STEPS - 1)) / (geometry.ranks - 1));
}

function placement(geometry: Geometry, w: Weights, kind: number, side: Side, at: number): number {
  const rank = rankStep(geometry, side, at);
  const file = Math.min(
    FILE_STEPS - 1,
    Math.round(middleness(geometry.fileOf(at), geometry.files) * (FILE_STEPS - 1)),
  );
  return (
    w.file[kind * FILE_STEPS + file] +
    w.rank[kind * RANK_STEPS + rank] +
    (kind === PAWN_LIKE && file === FILE_STEPS - 1 ? w.centrePawn[rank] : 0) +
    (kind === ROYAL && rank === 0 ? w.royalAtHome[file] : 0)
  );
}

function kindOfPiece(pos: Position, cell: number, mobility: number, oneShade: boolean): number {
  if (pos.isRoyal(cell)) return ROYAL;
  if (pos.isPawn(cell)) return PAWN_LIKE;
  if (mobility >= QUEENLY_MOBILITY) return QUEENLY;
  if (oneShade) return ONE_SHADE;
  return mobility >= HEAVY_MOBILITY ? HEAVY : LEAPER;
}

function tableOf(pos: Position, weights: Weights, cell: number): PieceTable {
  const { geometry } = pos;
  const moveTables = moveTablesOf(pos, cell, geometry.squares[geometry.squares.length >> 1]);
  const bySquare = mobilityBySquare(geometry, moveTables);
  const mobility =
    geometry.squares.reduce((sum, square) => sum + bySquare[square], 0) / geometry.squares.length;
  const oneShade = isColourBound(geometry, moveTables);
  const kind = kindOfPiece(pos, cell, mobility, oneShade);
  const byMobility = Math.round((56 * mobility + mobility * mobility) * (oneShade ? 0.92 : 1));
  const worth = kind === ROYAL ? 0 : Math.max(kind === PAWN_LIKE ? PAWN_WORTH : 0, byMobility);
  const [early, late] = [earlyOf, lateOf].map((half) =>
    Int16Array.from(
      geometry.names,
      (_, square) =>
        worth * (1 + half(weights.worth[kind] ?? 0) / 100) +
        half(placement(geometry, weights, kind, sideOf(cell), square)),
    ),
  );
  const reachScale = Math.round((256 * USUAL_REACH_STEP) / Math.max(1, mobility));
  return { worth, kind, reachScale, early, late };
}

/** By KIND_BITS. A piece that wears or has given up a crown is valued when it is first met. */
export class PieceTables {
  private readonly tables: (PieceTable | undefined)[];

  readonly weights: Weights;

  constructor(pos: Position, weights = WEIGHTS) {
    this.weights = weights;
    this.tables = new Array(pos.rules.roles.length).fill(undefined);
    for (const type of pos.types.keys())
      for (const side of SIDES) this.of(pos, makeCell(type, side, 0));
  }

  of(pos: Position, cell: number): PieceTable {
    return this.tables[cell & KIND_BITS] ?? this.add(pos, cell & KIND_BITS);
  }

  private add(pos: Position, kind: number): PieceTable {
    const transpositions = tableOf(pos, this.weights, kind);
    this.tables[kind] = transpositions;
    return transpositions;
  }
}
