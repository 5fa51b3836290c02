import { CASTLING_BITS, MOVED, sideFor, sideOf, withSide } from "../../board/cell.js";
import { arrived, convert, lift, promoteIfDue } from "../../board/pieces.js";
import type { Position } from "../../board/position.js";
import type { Value } from "../../types/state.js";
import { ATTRIBUTES } from "../language/attributes.js";
import { firstOf, toColor, toSquare, toTypes } from "../language/values.js";
import { moveIfOpen } from "./displace.js";

// The attributes that are part of the piece itself, and not layers on it.

function recolor(pos: Position, square: number, to: Value): void {
  const cell = pos.mem[square];
  const color = toColor(pos, firstOf(to));
  if (color === null || sideFor(color) === sideOf(cell)) return;
  const turned = withSide(cell, sideFor(color));
  if (pos.isRoyal(cell) || pos.isRoyal(turned)) return;
  lift(pos, square);
  pos.write(square, pos.isPawn(turned) ? arrived(pos, turned, square) : turned);
  pos.log?.push({ what: "recolored", cell, square });
  promoteIfDue(pos, square);
}

export function setIntrinsic(pos: Position, square: number, attr: string, to: Value): void {
  const cell = pos.mem[square];
  if (attr === "Color") recolor(pos, square, to);
  if (attr === "Position") moveIfOpen(pos, square, toSquare(pos, firstOf(to)));
  if (attr === "PieceType")
    for (const type of toTypes(pos, firstOf(to))) convert(pos, square, type);
  if (attr === "HasMoved" && typeof to === "boolean")
    pos.write(square, to ? (cell | MOVED) & ~CASTLING_BITS : cell & ~MOVED);
}

export function isIntrinsic(attr: string): boolean {
  return ATTRIBUTES.get(attr)?.change === "intrinsic";
}
