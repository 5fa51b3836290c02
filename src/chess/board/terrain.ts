import type { MarkerKind } from "../types/basics.js";
import type { Marker } from "../types/state.js";
import { MAX_SQUARES } from "./geometry.js";

export const FROZEN = 1;
/** A mine or a pit. */
export const HAZARD = 2;
export const BLOCKED = 4;
/** Any marker at all, even an inert one. */
export const MARKED = 8;
/** A marker that is not inert. */
export const ACTIVE = 16;

const BITS: Readonly<Partial<Record<MarkerKind, number>>> = {
  "frozen-square": FROZEN,
  mine: HAZARD,
  pit: HAZARD,
  blocked: BLOCKED,
};

/** The markers as bits by square, for the move generator. */
export interface Terrain {
  /** Not a typed array: one of this size lives off the heap, and is dear to make at each change. */
  readonly at: readonly number[];
  /** The bits that occur anywhere. */
  readonly any: number;
}

const BARE: Terrain = { at: Array.from({ length: MAX_SQUARES }, () => 0), any: 0 };

export function terrainOf(markers: readonly Marker[]): Terrain {
  if (markers.length === 0) return BARE;
  const at = BARE.at.slice();
  let any = 0;
  for (const marker of markers) {
    at[marker.square] |= MARKED | (marker.inert ? 0 : ACTIVE | (BITS[marker.kind] ?? 0));
    any |= at[marker.square];
  }
  return { at, any };
}
