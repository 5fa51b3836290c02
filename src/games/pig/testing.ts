import type { GameTesting } from "../../kit/index.js";
import { create } from "./rules/create.js";
import { BOT_HOLDS_AT } from "./rules/tuning.js";
import type { PigMove, PigState } from "./rules/types.js";

const start = create({ seed: 1, difficulty: 0 });

export const testing: GameTesting<PigState, PigMove> = {
  bot({ pot, banked, target }, rng) {
    const wins = target !== null && banked + pot >= target;
    return [{ type: wins || pot >= BOT_HOLDS_AT ? "hold" : "roll" }, rng];
  },
  examples: {
    start,
    middle: { ...start, banked: 22, pot: 9, die: 5, turnsLeft: 8 },
    win: { ...start, banked: 53, die: 6, turnsLeft: 4 },
    lose: { ...start, banked: 41, die: 1, busts: 2, turnsLeft: 0 },
  },
};
