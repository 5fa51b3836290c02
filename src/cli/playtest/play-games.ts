import { SingleBar } from "cli-progress";
import { Piscina } from "piscina";
import type { PlaytestPlan } from "../../bot/playtest/plan.js";
import { type PlaytestGame, resultOf } from "../../bot/playtest/play-game.js";
import { shareOut } from "../../bot/playtest/share-out.js";
import { loaderArguments } from "../../server/workers/loader.js";
import type { Terminal } from "../io/terminal.js";

/** Plays the games on worker threads. Ctrl-C ends the run early with the games that were finished. */
export async function playGames(
  terminal: Terminal,
  plan: PlaytestPlan,
  workers: number,
): Promise<PlaytestGame[]> {
  const threads = Math.min(workers, plan.games);
  const pool = new Piscina({
    filename: new URL("./game-worker.ts", import.meta.url).href,
    execArgv: loaderArguments(),
    minThreads: threads,
    maxThreads: threads,
  });
  // The bar draws itself only on a terminal.
  const bar = new SingleBar({
    stream: terminal.streams.stderr,
    format:
      "{bar} {value}/{total}, White {white}, Black {black}, drawn {drawn}, {eta_formatted} left",
    barsize: 20,
    clearOnComplete: true,
    gracefulExit: false,
  });
  const games: PlaytestGame[] = [];
  const tally = { white: 0, black: 0, drawn: 0 };
  const run = new AbortController();
  const stop = (): void => run.abort();
  process.once("SIGINT", stop);
  bar.start(plan.games, 0, tally);
  try {
    await shareOut(plan, {
      workers: threads,
      signal: run.signal,
      // A signal for each game, as one with more than ten listeners draws a warning.
      play: (job) => pool.run(job, { signal: AbortSignal.any([run.signal]) }),
      onGame(game) {
        games.push(game);
        tally[resultOf(game)]++;
        bar.update(games.length, tally);
      },
    });
    return games;
  } finally {
    process.off("SIGINT", stop);
    bar.stop();
    await pool.destroy();
  }
}
