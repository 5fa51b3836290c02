import type { PlaytestPlan } from "./plan.js";
import type { PlaytestGame } from "./play-game.js";

export interface GameJob {
  readonly plan: PlaytestPlan;
  readonly index: number;
}

interface Crew {
  readonly workers: number;
  /** Plays one game elsewhere. It may reject once `signal` is aborted. */
  readonly play: (job: GameJob) => Promise<PlaytestGame>;
  readonly onGame: (game: PlaytestGame) => void;
  readonly signal: AbortSignal;
}

/** Keeps that many workers busy until every game is played, or the run is stopped. */
export async function shareOut(
  plan: PlaytestPlan,
  { workers, play, onGame, signal }: Crew,
): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < plan.games && !signal.aborted) onGame(await play({ plan, index: next++ }));
  };
  try {
    await Promise.all(Array.from({ length: Math.min(workers, plan.games) }, work));
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
