import { drawSample, type GameSetup, rowFor, seedRng } from "../../../kit/index.js";
import { press, solve } from "./grid.js";
import { DAILY_DIFFICULTY, LEVELS } from "./tuning.js";
import type { LightsOutState } from "./types.js";

/** Most deals are kept, so this many fail only when the tuning asks for the impossible. */
const MAX_DEALS = 100;

/** Pressing a dark board makes a puzzle that the same presses solve. */
export function create({ seed = 0, difficulty, rng: algorithm }: GameSetup): LightsOutState {
  const { size, scrambles, spare } = rowFor(LEVELS, difficulty);
  const dark = Array.from({ length: size * size }, () => false);
  let rng = seedRng(seed, algorithm);
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    const [cells, next] = drawSample(rng, [...dark.keys()], scrambles);
    const lights = cells.reduce((board, cell) => press(size, board, cell), dark);
    // On some sizes presses can cancel out, which would deal an easier puzzle than was asked for.
    if (solve(size, lights)?.length === scrambles) {
      return { size, lights, par: scrambles, presses: 0, budget: scrambles + spare };
    }
    rng = next;
  }
  throw new RangeError(`No puzzle of size ${size} needs ${scrambles} presses: lower the tuning.`);
}

/** The puzzle that everybody gets on a date, written as `2026-09-26`. */
export function dailySetup(date: string): GameSetup {
  return { seed: `lights-out:${date}`, difficulty: DAILY_DIFFICULTY };
}
