export const LEVELS = [
  { target: 50, turnsLeft: 12, bustLimit: 8 },
  { target: 75, turnsLeft: 13, bustLimit: 7 },
  { target: 100, turnsLeft: 14, bustLimit: 6 },
  { target: 100, turnsLeft: 11, bustLimit: 5 },
] as const;

export const ENDLESS_LEVEL = { target: null, turnsLeft: null, bustLimit: 5 } as const;

export const FACES = 6;
export const BUST_FACE = 1;
export const TURNS_AFTER_CONTINUE = 3;
export const POINTS_PER_SPARE_TURN = 10;
export const BOT_HOLDS_AT = 20;
