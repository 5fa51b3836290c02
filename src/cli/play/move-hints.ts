import { type ChessState, type Move, moveToSan, moveToText } from "../../chess/index.js";

export function hasWall(move: Move): boolean {
  return "wall" in move && move.wall !== undefined;
}

/** The moves that differ in more than their walls, which may have dozens of squares each. */
export function withoutRepeats(moves: readonly Move[]): Move[] {
  const apart = (move: Move): string => JSON.stringify({ ...move, wall: null });
  return [...new Map(moves.map((move) => [apart(move), move])).values()];
}

/** How to write a move of a kind that chess does not have, while there is no other kind to make. */
export function moveHints(state: ChessState, moves: readonly Move[]): string[] {
  const [first] = moves;
  if (!first) return [];
  if (moves.every(hasWall))
    return [
      `After the move, type a comma and the square to block, as in ${moveToSan(state, first)}.`,
    ];
  return moves.every(({ type }) => type === "drop")
    ? [`Drop a piece from the hand, as in ${moveToText(state, first)}.`]
    : [];
}
