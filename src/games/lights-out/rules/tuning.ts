/** `scrambles` presses light the board; the budget is the shortest solution plus `spare`. */
export const LEVELS = [
  { size: 3, scrambles: 3, spare: 6 },
  { size: 4, scrambles: 4, spare: 6 },
  { size: 5, scrambles: 6, spare: 4 },
  { size: 5, scrambles: 9, spare: 4 },
  { size: 6, scrambles: 12, spare: 2 },
] as const;

export const MIN_SIZE = 3;
export const MAX_SIZE = 6;
export const HINTS = 3;
export const SPARE_AFTER_CONTINUE = 2;
export const DAILY_DIFFICULTY = 50;
export const SCORE = { atPar: 100, perExtraPress: 5, least: 10 } as const;
