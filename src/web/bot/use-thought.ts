import { useEffect, useState } from "react";
import type { Move } from "../../chess/index.js";
import { WorkerPool } from "../ui/worker-pool.js";
import type { BotJob } from "./bot-worker.js";

/** Long enough to fetch the worker over a poor connection. */
const PATIENCE_MS = 30_000;

const workers = new WorkerPool<BotJob, Move>(
  () => new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" }),
);

export interface Thought {
  readonly move: Move | null;
  /** Several workers in a row have failed at it. */
  readonly failed: boolean;
  retry(): void;
}

interface Result {
  readonly job: BotJob;
  readonly move: Move | null;
}

/** The bot's answer to a job, no sooner than `leastMs`. Another job, or null, calls it off. */
export function useThought(job: BotJob | null, leastMs = 0): Thought {
  const [result, setResult] = useState<Result | null>(null);
  const known = result?.job === job ? result : null;
  useEffect(() => {
    if (!job || known) return undefined;
    const wanted = new AbortController();
    const { signal } = wanted;
    const pause = new Promise((resolve) => setTimeout(resolve, leastMs));
    const settle = (move: Move | null): void => {
      if (!signal.aborted) setResult({ job, move });
    };
    Promise.all([workers.run(job, { signal, patienceMs: PATIENCE_MS }), pause]).then(
      ([move]) => settle(move),
      () => settle(null),
    );
    return () => wanted.abort();
  }, [job, known, leastMs]);
  return { move: known?.move ?? null, failed: known?.move === null, retry: () => setResult(null) };
}
