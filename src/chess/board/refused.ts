import {
  ACTION,
  actionOf,
  DROP,
  fromOf,
  gatedTypeOf,
  hasThirdSquare,
  kindOf,
  moveTypeOf,
  PASS,
  thirdSquareOf,
  toOf,
} from "./encoded-move.js";
import { PLY, type Position } from "./position.js";

// Moves that were tried and did not stand are not offered again until another has been made.

const NONE: readonly string[] = [];

/** The same text for a move in the true position and in what a player knows of it, and fit to store. */
export function moveKey({ geometry: { names }, types, rules }: Position, move: number): string {
  if (kindOf(move) === PASS) return "pass";
  if (kindOf(move) === ACTION) return `action:${rules.actions[actionOf(move)].id}`;
  const from = kindOf(move) === DROP ? "" : names[fromOf(move)];
  const third = hasThirdSquare(move) ? names[thirdSquareOf(move)] : "";
  const type = types[Math.max(moveTypeOf(move), gatedTypeOf(move))]?.id ?? "";
  return [from, names[toOf(move)], third, type].join(" ");
}

/** The squares and the type in the key of a move or a drop. Those that it lacks are empty. */
export function partsOfKey(key: string): { from: string; to: string; type: string } {
  const [from, to = "", , ...type] = key.split(" ");
  return { from, to, type: type.join(" ") };
}

export function refusedMoves({ extras: { refused }, mem }: Position): readonly string[] {
  return refused?.ply === mem[PLY] ? refused.moves : NONE;
}

export function refuse(pos: Position, key: string): void {
  pos.replace({ refused: { ply: pos.mem[PLY], moves: [...refusedMoves(pos), key] } });
}

/** As players are told of it, such as `e2e4` or `@e4`. */
export function keyText(key: string): string {
  const { from, to } = partsOfKey(key);
  return to === "" ? key : `${from || "@"}${to}`;
}
