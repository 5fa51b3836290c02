import { type Side, WHITE } from "./cell.js";
import type { Geometry } from "./geometry.js";

/** A fixed part of the board, which may be another for each side. */
export interface Zone {
  /** Counted from the side's own edge, from 1. */
  readonly ranks: readonly number[];
  readonly squares: readonly string[];
  /** Black's squares are White's with the ranks turned over. */
  readonly mirrored: boolean;
}

export function isInZone(geometry: Geometry, zone: Zone, side: Side, square: number): boolean {
  const rank = geometry.rankFor(side, square);
  const asWhite =
    zone.mirrored && side !== WHITE ? geometry.indexAt(geometry.fileOf(square), rank) : square;
  return zone.ranks.includes(rank + 1) || zone.squares.includes(geometry.names[asWhite]);
}

/** 1 on each square that passes the test. */
export function maskOf(geometry: Geometry, test: (square: number) => boolean): Uint8Array {
  const mask = new Uint8Array(geometry.size);
  for (const square of geometry.squares) if (test(square)) mask[square] = 1;
  return mask;
}

/** The squares that are in all the zones; null when there are no zones. */
export function regionMask(
  geometry: Geometry,
  zones: readonly Zone[],
  side: Side,
): Uint8Array | null {
  if (zones.length === 0) return null;
  return maskOf(geometry, (square) =>
    zones.every((zone) => isInZone(geometry, zone, side, square)),
  );
}
