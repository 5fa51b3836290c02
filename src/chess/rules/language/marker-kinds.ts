import { meetMarkers } from "../../board/arrival.js";
import type { MarkerEffect, Obligation } from "../../board/compiled-rules.js";
import { DROP, kindOf } from "../../board/encoded-move.js";
import { destinationOf } from "../../board/make-move.js";
import { QUEEN } from "../../board/piece-types.js";
import { convert, destroy, lift, promoteIfDue, setDown } from "../../board/pieces.js";
import type { MarkerKind } from "../../types/basics.js";

// What each kind of marker means, beyond the squares that it freezes, blocks or makes hazardous.

export const MARKER_EFFECTS: Readonly<Partial<Record<MarkerKind, MarkerEffect>>> = {
  "portal-end": (pos, { link, square, origin }, before) => {
    const exit = pos.extras.markers.find((marker) => marker.id === link);
    if (!exit || !pos.isOpen(exit.square)) return false;
    setDown(pos, lift(pos, square), square, exit.square, "portal", origin);
    promoteIfDue(pos, exit.square, origin);
    meetMarkers(pos, exit.square, before, "portal-end");
    return false;
  },
  mine: (pos, { square, origin }) => {
    const isRoyal = pos.isRoyal(pos.mem[square]);
    destroy(pos, square, "mine", origin);
    return !isRoyal;
  },
  pit: (pos, { square, origin }) => {
    destroy(pos, square, "pit", origin);
    return false;
  },
  treasure: (pos, { square, origin }) => {
    convert(pos, square, QUEEN, origin);
    return true;
  },
};

export const MARKER_OBLIGATIONS: Readonly<Partial<Record<MarkerKind, Obligation>>> = {
  tornado: {
    refusal: "must-move-to-square",
    originIn: ({ extras }) =>
      extras.markers.findLast(({ kind, inert }) => kind === "tornado" && !inert)?.origin,
    testIn: (pos) => {
      const squares: number[] = [];
      for (const { kind, inert, square } of pos.extras.markers)
        if (kind === "tornado" && !inert) squares.push(square);
      if (squares.length === 0) return null;
      return (move) => kindOf(move) <= DROP && squares.includes(destinationOf(pos, move));
    },
  },
};
