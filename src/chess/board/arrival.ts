import { MARKER_KINDS } from "../types/basics.js";
import type { Marker } from "../types/state.js";
import { idOf } from "./cell.js";
import { QUEEN } from "./piece-types.js";
import { convert, destroy, lift, promoteIfDue, setDown } from "./pieces.js";
import type { Position } from "./position.js";
import { MARKED } from "./terrain.js";

export function inActingOrder(markers: readonly Marker[]): Marker[] {
  return markers.toSorted((a, b) => MARKER_KINDS.indexOf(a.kind) - MARKER_KINDS.indexOf(b.kind));
}

function useUp(pos: Position, marker: Marker, cell: number): void {
  pos.replace({ markers: pos.extras.markers.filter((other) => other.id !== marker.id) });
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
  const here = pos.extras.markers.filter(
    (marker) => marker.square === square && marker.id < before,
  );
  for (const marker of inActingOrder(here)) {
    const cell = pos.mem[square];
    if (cell === 0 || idOf(cell) !== id) return;
    if (byPortal && marker.kind === "portal-end") continue;
    pos.log?.push({ what: "entered", cell, square, marker, origin: marker.origin });
    const spent = !marker.inert && act(pos, marker, before);
    if (spent || marker.until === "one-shot") useUp(pos, marker, cell);
  }
}
