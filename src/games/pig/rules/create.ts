import {
  clampDifficulty,
  ENDLESS_DIFFICULTY,
  type GameSetup,
  rowFor,
  seedRng,
} from "../../../kit/index.js";
import { ENDLESS_LEVEL, LEVELS } from "./tuning.js";
import type { PigState } from "./types.js";

export function create({ seed = 0, difficulty, rng }: GameSetup): PigState {
  const isEndless = clampDifficulty(difficulty) === ENDLESS_DIFFICULTY;
  const level = isEndless ? ENDLESS_LEVEL : rowFor(LEVELS, difficulty);
  return { rng: seedRng(seed, rng), ...level, busts: 0, banked: 0, pot: 0, die: null };
}
