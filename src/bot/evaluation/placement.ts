import { type Geometry, KIND_BITS, type Position } from "../../chess/search/index.js";
import type { PieceTable, PieceTables } from "./piece-tables.js";
import * as Term from "./terms.js";

/** A pawn that gains this much by promoting is worth pushing as in ordinary chess. */
export const GREAT_PROMOTION = 400;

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

/** A pawn's rank is counted back from where it promotes, if it gains much there. */
function rankStep(geometry: Geometry, table: PieceTable, square: number): number {
  const rank = geometry.rankFor(table.side, square);
  const last = Term.RANK_STEPS - 1;
  if (table.kind !== Term.PAWN_LIKE) return Math.round((rank * last) / (geometry.ranks - 1));
  if (table.promotionGain < GREAT_PROMOTION)
    return Math.min(last - 2, 1 + Math.floor((rank * (last - 2)) / geometry.ranks));
  return Math.max(1, Math.min(last - 1, last - (table.promotionRank - rank)));
}

/** The terms that depend on nothing but the piece and its square, each with its count. */
export function placementTerms(
  geometry: Geometry,
  table: PieceTable,
  square: number,
): [weight: number, count: number][] {
  const { kind, worth, promotionGain } = table;
  const rank = rankStep(geometry, table, square);
  const middle = Term.FILE_STEPS - 1;
  const file = Math.min(
    middle,
    Math.round(middleness(geometry.fileOf(square), geometry.files) * middle),
  );
  const terms: [number, number][] = [
    [Term.FILE + kind * Term.FILE_STEPS + file, 1],
    [Term.RANK + kind * Term.RANK_STEPS + rank, 1],
  ];
  if (kind !== Term.ROYAL) terms.push([Term.WORTH + kind, worth / 100]);
  else if (rank === 0) terms.push([Term.ROYAL_AT_HOME + file, 1]);
  if (kind === Term.PAWN_LIKE && file === middle) terms.push([Term.CENTRE_PAWN + rank, 1]);
  const toGo = Math.max(1, table.promotionRank - geometry.rankFor(table.side, square));
  if (promotionGain > 0 && promotionGain < GREAT_PROMOTION && toGo <= Term.PROMOTION_STEPS)
    terms.push([Term.NEAR_PROMOTION + toGo - 1, promotionGain / 100]);
  return terms;
}

/** By square: a piece's early score, its late score, and its `rankStep`. */
export const PLACEMENT_FIELDS = 3;

/** Piece-square tables, by KIND_BITS. Each is made when its piece is first met. */
export class Placement {
  private readonly byKind: (Int16Array | undefined)[] = new Array(KIND_BITS + 1).fill(undefined);

  constructor(
    private readonly tables: PieceTables,
    private readonly weights: Int32Array,
  ) {}

  of(pos: Position, cell: number): Int16Array {
    return this.byKind[cell & KIND_BITS] ?? this.add(pos, cell);
  }

  private add(pos: Position, cell: number): Int16Array {
    const { geometry } = pos;
    const table = this.tables.of(pos, cell);
    const scores = new Int16Array(PLACEMENT_FIELDS * geometry.size);
    for (const square of geometry.squares) {
      const terms = placementTerms(geometry, table, square);
      const [early, late] = [0, 1].map((half) =>
        terms.reduce((sum, [weight, count]) => sum + this.weights[2 * weight + half] * count, 0),
      );
      scores.set([early, late, rankStep(geometry, table, square)], PLACEMENT_FIELDS * square);
    }
    this.byKind[cell & KIND_BITS] = scores;
    return scores;
  }
}
