import { useEffect, useState } from "react";
import type { PlaytestPlan } from "../../bot/playtest/plan.js";
import type { PlaytestGame } from "../../bot/playtest/play-game.js";
import { type PlaytestReport, reportOf } from "../../bot/playtest/report.js";
import { type GameJob, shareOut } from "../../bot/playtest/share-out.js";
import { WorkerPool } from "../ui/worker-pool.js";

const MOST_WORKERS = 8;
const REFRESH_MS = 500;

interface Progress {
  readonly plan: PlaytestPlan;
  /** Of the games finished so far. */
  readonly report: PlaytestReport | null;
  readonly failure?: string;
}

export interface Playtest {
  readonly progress: Progress | null;
  readonly isRunning: boolean;
  start(plan: PlaytestPlan): void;
  stop(): void;
}

/** Runs a playtest in workers. It ends with the component. */
export function usePlaytest(): Playtest {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [run, setRun] = useState<AbortController | null>(null);
  useEffect(() => () => run?.abort(), [run]);

  async function start(plan: PlaytestPlan): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    const pool = new WorkerPool<GameJob, PlaytestGame>(
      () => new Worker(new URL("./game-worker.ts", import.meta.url), { type: "module" }),
    );
    const games: PlaytestGame[] = [];
    let shown = 0;
    const show = (failure?: string): void => {
      shown = games.length;
      setProgress({ plan, report: shown > 0 ? reportOf(plan, games) : null, failure });
    };
    const refresh = setInterval(() => games.length > shown && show(), REFRESH_MS);
    setRun(controller);
    show();
    try {
      await shareOut(plan, {
        // One core is left to the page.
        workers: Math.min(MOST_WORKERS, Math.max(1, navigator.hardwareConcurrency - 1)),
        play: (job) => pool.run(job, { signal }),
        onGame: (game) => games.push(game),
        signal,
      });
      show();
    } catch (error) {
      show(error instanceof Error ? error.message : String(error));
    } finally {
      clearInterval(refresh);
      controller.abort();
      pool.release();
      setRun(null);
    }
  }

  return { progress, isRunning: run !== null, start, stop: () => run?.abort() };
}
