import type { Game } from "../contract.js";
import { hashJson } from "../hash-json.js";
import { isRecord } from "../json.js";
import { type Match, replay } from "../match.js";
import { parseList } from "../parse.js";
import { playBot } from "./play.js";

const GOLDEN_VERSION = 1;

/** A pinned game: if its hash changes, the same seed and moves no longer give the same game. */
export interface Golden {
  readonly version: typeof GOLDEN_VERSION;
  readonly setup: unknown;
  readonly moves: readonly unknown[];
  readonly hash: string;
}

/** Covers what happens in play, and not the state's shape or the keys, which are free to change. */
function hashOfPlay(game: Game, match: Match<unknown, unknown, unknown, unknown>): string {
  const counters = (state: unknown): unknown =>
    game.hud(state).counters.map(({ value, max }) => [value, max]);
  const steps = match.history.map((step) => [step.events, counters(step.after)]);
  const outcome = { ...game.outcome(match.state), reasonKey: undefined };
  return hashJson([counters(match.origin), steps, outcome]);
}

export function makeGolden(game: Game): Golden {
  const match = playBot(game, { seed: 1, difficulty: 50 }, { maxMoves: 60 });
  const moves = match.history.map((step) => step.move);
  return { version: GOLDEN_VERSION, setup: match.setup, moves, hash: hashOfPlay(game, match) };
}

/** Why the game no longer plays as pinned, or null when it does. */
export function goldenProblem(game: Game, golden: unknown): string | null {
  if (!isRecord(golden) || golden.version !== GOLDEN_VERSION) return "it is not a version 1 golden";
  const setup = game.parseSetup(golden.setup);
  const moves = parseList(golden.moves, (move) => game.parseMove(move));
  if (setup === null || moves === null) return "its setup or moves cannot be read";
  try {
    const hash = hashOfPlay(game, replay(game, setup, moves));
    return hash === golden.hash ? null : "the same seed and moves now give another game";
  } catch (error) {
    return `its moves can no longer be played (${String(error)})`;
  }
}
