import { KIND_BITS, makeCell, SIDES, type Side, sideOf } from "../chess/board/cell.js";
import type { Geometry } from "../chess/board/geometry.js";
import type { Profile } from "../chess/board/laws.js";
import type { Route } from "../chess/board/movement.js";
import type { Position } from "../chess/board/position.js";
import { profileOf } from "../chess/board/profile.js";

// What a piece is worth, and where, worked out from how it moves. Scores are in hundredths of a pawn.

/** The chance that a square on a piece's way is empty, in a typical position. */
const EMPTY = 0.68;
const CAPTURE_SHARE = 2 / 3;
const PAWN_WORTH = 100;

export interface PieceTable {
  readonly worth: number;
  /** How many squares it reaches in a typical position. */
  readonly mobility: number;
  readonly colourBound: boolean;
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

function mobilityBySquare({ size }: Geometry, { movement }: Profile): number[] {
  return movement.targets.map((targets, from) =>
    targets.reduce(
      (sum, to) => sum + Math.max(...(movement.routes[to * size + from] ?? []).map(usefulness)),
      0,
    ),
  );
}

function isColourBound(geometry: Geometry, { movement }: Profile): boolean {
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

type Placement = (square: number) => readonly [early: number, late: number];

function pawnPlacement(geometry: Geometry, side: Side): Placement {
  return (square) => {
    const rank = geometry.rankFor(side, square);
    const progress = Math.max(0, rank - 1) / Math.max(1, geometry.ranks - 3);
    const middle = middleness(geometry.fileOf(square), geometry.files);
    const holdsCentre = middle * middle * ([0, -16, 4, 26, 28][rank] ?? 28);
    return [-12 + holdsCentre + 40 * progress ** 3, 8 + 55 * progress ** 2];
  };
}

/** A royal shelters on its back rank towards a corner, and comes out when the board empties. */
function royalPlacement(geometry: Geometry, side: Side): Placement {
  return (square) => {
    const middle = middleness(geometry.fileOf(square), geometry.files);
    const shelter = middle > 0.5 ? -10 * middle : middle > 0 ? 38 : 22;
    return [
      shelter - 30 * Math.min(4, geometry.rankFor(side, square)),
      70 * centrality(geometry, square) - 35,
    ];
  };
}

function officerPlacement(
  geometry: Geometry,
  side: Side,
  mobility: readonly number[],
  mean: number,
): Placement {
  const light = mean < 6.8;
  return (square) => {
    const rank = geometry.rankFor(side, square);
    const freedom = (mobility[square] - mean) * (light ? 6 : 1);
    const centre = centrality(geometry, square) - 0.4;
    if (light)
      return [
        freedom + 14 * centre + (rank === 0 ? -16 : 2 * Math.min(rank, 4)),
        freedom + 12 * centre,
      ];
    const behindLines = rank === geometry.ranks - 2 ? 14 : 0;
    const onMiddleFile = 10 * middleness(geometry.fileOf(square), geometry.files);
    return mean < 10
      ? [behindLines + onMiddleFile - (rank > 0 ? 22 : 14), behindLines + 25]
      : [freedom, 30 * centre];
  };
}

function tableOf(pos: Position, cell: number): PieceTable {
  const { geometry } = pos;
  const side = sideOf(cell);
  const profile = profileOf(pos, cell, geometry.squares[geometry.squares.length >> 1]);
  const bySquare = mobilityBySquare(geometry, profile);
  const mobility =
    geometry.squares.reduce((sum, square) => sum + bySquare[square], 0) / geometry.squares.length;
  const colourBound = isColourBound(geometry, profile);
  const byMobility = (56 * mobility + mobility * mobility) * (colourBound ? 0.92 : 1);
  const royal = pos.isRoyal(cell);
  const worth = royal
    ? 0
    : Math.round(pos.isPawn(cell) ? Math.max(PAWN_WORTH, byMobility) : byMobility);
  const place = royal
    ? royalPlacement(geometry, side)
    : pos.isPawn(cell)
      ? pawnPlacement(geometry, side)
      : officerPlacement(geometry, side, bySquare, mobility);
  const placements = geometry.names.map((_, square) => place(square));
  const [early, late] = [0, 1].map((stage) =>
    Int16Array.from(placements, (scores) => worth + scores[stage]),
  );
  return { worth, mobility, colourBound, early, late };
}

/** By KIND_BITS. A piece that wears or has given up a crown is valued when it is first met. */
export class PieceTables {
  private readonly tables: (PieceTable | undefined)[];

  constructor(pos: Position) {
    this.tables = new Array(pos.laws.roles.length).fill(undefined);
    for (const type of pos.types.keys())
      for (const side of SIDES) this.of(pos, makeCell(type, side, 0));
  }

  of(pos: Position, cell: number): PieceTable {
    return this.tables[cell & KIND_BITS] ?? this.add(pos, cell & KIND_BITS);
  }

  private add(pos: Position, kind: number): PieceTable {
    const table = tableOf(pos, kind);
    this.tables[kind] = table;
    return table;
  }
}
