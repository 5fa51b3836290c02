import { sameJson } from "./same-json.js";

/** The listed move that equals `move`, or null. */
export function findListed<Move>(moves: readonly Move[], move: Move): Move | null {
  return moves.find((listed) => sameJson(listed, move)) ?? null;
}

/** The first line of an `applyMove`. */
export function assertListed<Move>(moves: readonly Move[], move: Move): void {
  if (findListed(moves, move) === null) {
    throw new RangeError(`${JSON.stringify(move)} is not a legal move here.`);
  }
}
