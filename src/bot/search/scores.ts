export const WIN = 100_000;
/** A score beyond this is a forced win, less the plies that it takes. */
export const SURE_WIN = WIN - 1000;
export const UNBOUNDED = WIN + 1;

/** The table counts the plies to a win from its own position, and the search from the root. */
export function fromRoot(score: number, ply: number): number {
  return score > SURE_WIN ? score - ply : score < -SURE_WIN ? score + ply : score;
}

/** Where chance has a say, the odds of winning change by a factor of e with this much of a score. */
const SPREAD = 400;
/** A sampled win is not a sure one: it counts as no more than this. */
const SAMPLED_WIN = 4000;

export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-Math.max(-SAMPLED_WIN, Math.min(SAMPLED_WIN, score)) / SPREAD));
}

/** The score with the same winning chances as a draw among these, so that one mate does not outweigh the rest. */
export function expectationOf(scores: readonly number[]): number {
  const chance = scores.reduce((sum, score) => sum + chanceOf(score), 0) / scores.length;
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  // Of two wins, the sooner still has to count for more.
  const nearness = Math.sign(mean) * Math.max(0, Math.abs(mean) - SURE_WIN);
  return Math.round(SPREAD * Math.log(chance / (1 - chance)) + nearness);
}
