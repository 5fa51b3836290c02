import { clampDifficulty } from "../kit/difficulty.js";

/** How well the bot plays at one difficulty. */
export interface Strength {
  readonly maxNodes: number;
  readonly maxDepth: number;
  /** How far, in hundredths of a pawn, its judgement of a position may be off. */
  readonly noise: number;
  /** A beginner does not see that a capture can be answered. */
  readonly seesExchanges: boolean;
  /** It asks what the cards of the next offer could do. */
  readonly heedsOffers: boolean;
}

const FULL = 100;

/** Every twenty points multiply the nodes by about five, and shrink the errors. */
export function strengthAt(difficulty: number): Strength {
  const level = clampDifficulty(difficulty);
  const weakness = (FULL - level) / FULL;
  return {
    maxNodes: level === FULL ? Number.POSITIVE_INFINITY : Math.round(2 ** (5 + 0.115 * level)),
    maxDepth: level === FULL ? 40 : 1 + Math.floor(level / 16),
    noise: Math.round(450 * weakness * weakness),
    seesExchanges: level >= 15,
    heedsOffers: level >= 80,
  };
}
