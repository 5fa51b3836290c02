import type { Color } from "../types/basics.js";
import type { Value } from "../types/state.js";
import { idOf } from "./cell.js";
import { NO_SQUARE } from "./geometry.js";
import type { Position } from "./position.js";

function folded(pos: Position, name: string, owner: string, cell: number, square: number): Value {
  let value: Value = null;
  const modifiers = pos.rules.modifiers.get(name);
  if (!modifiers) return null;
  pos.fuel -= modifiers.length >> 3;
  for (const modifier of modifiers) {
    const reading = modifier.owner === owner ? modifier.read(pos, cell, square) : null;
    if (reading !== null) value = modifier.fold(value, reading);
  }
  return value;
}

/** A piece's attribute before damage; null when no rule has given it one. */
export function fullAttribute(pos: Position, name: string, cell: number, square: number): Value {
  return folded(pos, name, "piece", cell, square);
}

/** A piece's attribute less what damage has used up; null when no rule has given it one. */
export function pieceAttribute(pos: Position, name: string, cell: number, square: number): Value {
  const full = fullAttribute(pos, name, cell, square);
  return typeof full === "number" ? full - spentOf(pos, cell, name) : full;
}

export function pieceNumber(pos: Position, name: string, cell: number, at: number): number | null {
  const value = pieceAttribute(pos, name, cell, at);
  return typeof value === "number" ? value : null;
}

/** An attribute of a colour or of the game; null when no rule has set it. */
export function sharedAttribute(pos: Position, name: string, owner: Color | "game"): Value {
  return folded(pos, name, owner, 0, NO_SQUARE);
}

export function spentOf(pos: Position, cell: number, name: string): number {
  return pos.extras.spent[idOf(cell)]?.[name] ?? 0;
}

export function setSpent(pos: Position, cell: number, name: string, amount: number): void {
  if (spentOf(pos, cell, name) === amount) return;
  const { [idOf(cell)]: own = {}, ...spent } = pos.extras.spent;
  const { [name]: _, ...others } = own;
  const kept = amount > 0 ? { ...others, [name]: amount } : others;
  pos.replace({ spent: Object.keys(kept).length > 0 ? { ...spent, [idOf(cell)]: kept } : spent });
}
