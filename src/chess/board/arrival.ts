import { MARKER_KINDS } from "../types/basics.js";
import type { Marker } from "../types/state.js";
import { idOf } from "./cell.js";
import { QUEEN } from "./piece-types.js";
import { convert, destroy, lift, promoteIfDue, setDown } from "./pieces.js";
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

function travel(pos: Position, portal: Marker, before: number): void {
  const exit = pos.extras.markers.find((marker) => marker.id === portal.link);
  if (!exit || !pos.isOpen(exit.square)) return;
  setDown(pos, lift(pos, portal.square), portal.square, exit.square, "portal", portal.origin);
  promoteIfDue(pos, exit.square, portal.origin);
  meetMarkers(pos, exit.square, before, true);
}

/** Applies a marker's own meaning to the piece that has arrived. Returns whether it is used up. */
function act(pos: Position, marker: Marker, before: number): boolean {
  const { kind, square, origin } = marker;
  const royal = pos.isRoyal(pos.mem[square]);
  if (kind === "portal-end") travel(pos, marker, before);
  if (kind === "mine" || kind === "pit") destroy(pos, square, kind, origin);
  if (kind === "treasure") convert(pos, square, QUEEN, origin);
  return kind === "treasure" || (kind === "mine" && !royal);
}

/**
 * The piece that has just come to `square` meets the markers that were there before it: those
 * with an id below `before`.
 */
export function meetMarkers(
  pos: Position,
  square: number,
  before: number = pos.extras.serial,
  byPortal = false,
): void {
  if (!(pos.terrain.at[square] & MARKED)) return;
  const id = idOf(pos.mem[square]);
  const here: Marker[] = [];
  for (const marker of pos.extras.markers)
    if (marker.square === square && marker.id < before) here.push(marker);
  for (const marker of inActingOrder(here)) {
    const cell = pos.mem[square];
    if (cell === 0 || idOf(cell) !== id) return;
    if (byPortal && marker.kind === "portal-end") continue;
    pos.log?.push({ what: "entered", cell, square, marker, origin: marker.origin });
    const spent = !marker.inert && act(pos, marker, before);
    if (spent || marker.until === "one-shot") useUp(pos, marker, cell);
  }
}
