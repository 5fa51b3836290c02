/** Easiest first. `rowFor` spreads the rows over the difficulty scale. */
export const LEVELS = [
  { target: 15, offerSize: 5 },
  { target: 21, offerSize: 3 },
  { target: 30, offerSize: 2 },
] as const;

export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
