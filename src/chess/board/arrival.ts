import { MARKER_KINDS, type MarkerKind } from "../types/basics.js";
import type { Marker } from "../types/state.js";
import { idOf } from "./cell.js";
import type { Position } from "./position.js";
import { MARKED } from "./terrain.js";

/** Sorts a list in place. Moves are simulated by the hundred, and `sort` allocates even for two. */
export function inActingOrder(markers: Marker[]): Marker[] {
  for (let next = 1; next < markers.length; next++) {
    const marker = markers[next];
    const turn = MARKER_KINDS.indexOf(marker.kind);
    let at = next;
    for (; at > 0 && MARKER_KINDS.indexOf(markers[at - 1].kind) > turn; at--)
      markers[at] = markers[at - 1];
    markers[at] = marker;
  }
  return markers;
}

function useUp(pos: Position, marker: Marker, cell: number): void {
  const { markers } = pos.extras;
  const index = markers.indexOf(marker);
  if (index >= 0) pos.replace({ markers: markers.toSpliced(index, 1) });
  pos.log?.push({ what: "used-up", cell, square: marker.square, marker, origin: marker.origin });
}

/**
 * The piece that has just come to `square` meets the markers that were there before it: those
 * with an id below `before`.
 */
export function meetMarkers(
  pos: Position,
  square: number,
  before: number = pos.extras.serial,
  exceptKind?: MarkerKind,
): void {
  if (!(pos.terrain.at[square] & MARKED)) return;
  const id = idOf(pos.mem[square]);
  const here: Marker[] = [];
  for (const marker of pos.extras.markers)
    if (marker.square === square && marker.id < before) here.push(marker);
  for (const marker of inActingOrder(here)) {
    const cell = pos.mem[square];
    if (cell === 0 || idOf(cell) !== id) return;
    if (marker.kind === exceptKind) continue;
    pos.log?.push({ what: "entered", cell, square, marker, origin: marker.origin });
    const spent = !marker.inert && pos.rules.markerEffects[marker.kind]?.(pos, marker, before);
    if (spent || marker.until === "one-shot") useUp(pos, marker, cell);
  }
}
