export const WIN = 100_000;
/** A score beyond this is a forced win, less the plies that it takes. */
export const SURE_WIN = WIN - 1000;
export const UNBOUNDED = WIN + 1;

/** The table counts the plies to a win from its own position, and the search from the root. */
export function fromRoot(score: number, ply: number): number {
  return score > SURE_WIN ? score - ply : score < -SURE_WIN ? score + ply : score;
}
