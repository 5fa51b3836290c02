/** The top of the scale: the endless run of a game that has one. */
export const ENDLESS_DIFFICULTY = 100;
export const DEFAULT_DIFFICULTY = 30;

/** A whole number from 0 to 100. What is missing or not a number becomes the default. */
export function clampDifficulty(difficulty?: number): number {
  if (typeof difficulty !== "number" || Number.isNaN(difficulty)) return DEFAULT_DIFFICULTY;
  return Math.min(ENDLESS_DIFFICULTY, Math.max(0, Math.round(difficulty)));
}

/** The tuning row for a difficulty. The rows, easiest first, share 0 to 99 evenly. */
export function rowFor<Row>(rows: readonly Row[], difficulty?: number): Row {
  if (rows.length === 0) throw new RangeError("A tuning table needs at least one row.");
  const index = Math.floor((clampDifficulty(difficulty) * rows.length) / ENDLESS_DIFFICULTY);
  return rows[Math.min(index, rows.length - 1)];
}
