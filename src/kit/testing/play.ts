import type { Game, GameEvent, GameSetup } from "../contract.js";
import { type Match, replay, withMove } from "../match.js";
import { type Seed, seedRng } from "../rng.js";

export const MAX_BOT_MOVES = 5000;

/** Plays the listed move that each number picks, wrapping round, until the numbers or game end. */
export function playChoices<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  setup: U,
  choices: readonly number[],
): Match<S, M, E, U> {
  let match = replay(game, setup, []);
  for (const choice of choices) {
    const moves = game.listMoves(match.state);
    if (moves.length === 0) break;
    match = withMove(game, match, moves[Math.abs(choice) % moves.length]);
  }
  return match;
}

export interface BotOptions {
  /** Seeds the bot's own generator, not the game's. */
  readonly seed?: Seed;
  readonly maxMoves?: number;
}

/** Lets the game's testing bot play until the game ends or `maxMoves` is reached. */
export function playBot<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  setup: U,
  { seed = "bot", maxMoves = MAX_BOT_MOVES }: BotOptions = {},
): Match<S, M, E, U> {
  let match = replay(game, setup, []);
  let rng = seedRng(seed);
  while (match.history.length < maxMoves && game.outcome(match.state).kind === "playing") {
    const [move, next] = game.testing.bot(match.state, rng);
    match = withMove(game, match, move);
    rng = next;
  }
  return match;
}
