import { drawItem, type GameTesting } from "../../kit/index.js";
import { press } from "./rules/grid.js";
import { suggest } from "./rules/help.js";
import { listMoves } from "./rules/list-moves.js";
import type { LightsOutMove, LightsOutState } from "./rules/types.js";

const dark = Array.from({ length: 9 }, () => false);
const cross = press(3, dark, 4);
const start = { size: 3, lights: press(3, cross, 0), par: 2, presses: 0, budget: 4 };

export const testing: GameTesting<LightsOutState, LightsOutMove> = {
  bot(state, rng) {
    const best = suggest(state);
    return best ? [best, rng] : drawItem(rng, listMoves(state));
  },
  examples: {
    start,
    middle: { ...start, lights: cross, presses: 1 },
    win: { ...start, lights: dark, presses: 2 },
    lose: { ...start, presses: 4 },
  },
};
