import { drawItem, type GameTesting } from "houserules/kit";
import { create } from "./rules/create.js";
import { listMoves } from "./rules/list-moves.js";
import type { Move, State } from "./types.js";

const start = create({ seed: 1, difficulty: 0 });

export const testing: GameTesting<State, Move> = {
  bot(state, rng) {
    const moves = listMoves(state);
    const winning = moves.find((move) => state.total + move.number === state.target);
    return winning ? [winning, rng] : drawItem(rng, moves);
  },
  examples: {
    start,
    middle: { ...start, total: 8, taken: 1 },
    win: { ...start, total: start.target, taken: 3 },
    lose: { ...start, total: start.target + 2, taken: 3 },
  },
};
