import type { Analysis } from "../../../bot/choose-move.js";
import type { BotJob } from "../../bot/bot-worker.js";
import { WorkerPool } from "../../ui/worker-pool.js";

/** Beyond a search's own time: long enough to fetch the worker over a poor connection. */
const PATIENCE_MS = 30_000;

export const workers = new WorkerPool<BotJob, Analysis>(
  () => new Worker(new URL("./search-worker.ts", import.meta.url), { type: "module" }),
);

export function searchInWorker(job: BotJob, signal: AbortSignal): Promise<Analysis> {
  return workers.run(job, { signal, patienceMs: PATIENCE_MS + (job.options.ms ?? 0) });
}
