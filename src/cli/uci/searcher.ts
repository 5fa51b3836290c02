import { Worker } from "node:worker_threads";
import { type Analysis, analyse } from "../../bot/choose-move.js";
import { loaderArguments } from "../../server/workers/loader.js";
import { reasonOf } from "../io/errors.js";
import type { SearchJob, SearchNews } from "./search-worker.js";

interface Running {
  readonly job: SearchJob;
  readonly onDepth: (analysis: Analysis) => void;
  readonly resolve: (analysis: Analysis) => void;
  readonly overdue?: NodeJS.Timeout;
  best?: Analysis;
}

/** How late the thread may be before its best move so far is played for it. */
const GRACE_MS = 10;
/** For a look one ply ahead on this thread, when the other has found nothing yet. */
const LAST_RESORT_MS = 20;

/** Searches on another thread, so that this one stays free to hear `stop` and `isready`. */
export class Searcher {
  private thread: { readonly worker: Worker; readonly ready: Promise<unknown> } | null = null;
  private running: Running | null = null;
  private searches = 0;

  constructor(private readonly onFailure: (reason: string) => void) {}

  /** Settles once a thread is warmed up, or has failed to start. */
  async ready(): Promise<void> {
    await this.open().ready;
  }

  search(request: Omit<SearchJob, "id">, onDepth: Running["onDepth"]): Promise<Analysis> {
    const job = { ...request, id: ++this.searches };
    return new Promise((resolve) => {
      const overdue =
        job.deadline === undefined
          ? undefined
          : setTimeout(() => this.finish(), job.deadline - Date.now() + GRACE_MS);
      this.running = { job, onDepth, resolve, overdue };
      this.open().worker.postMessage(job);
    });
  }

  /** A search never yields, so its thread is ended and another is warmed up in its place. */
  stop(): void {
    if (!this.running) return;
    this.close();
    this.open();
  }

  close(): void {
    void this.thread?.worker.terminate();
    this.thread = null;
    this.finish();
  }

  private finish(): void {
    if (!this.running) return;
    const { job, best, overdue, resolve } = this.running;
    this.running = null;
    clearTimeout(overdue);
    resolve(best ?? analyse(job.state, { ...job.options, nodes: 1, ms: LAST_RESORT_MS }));
  }

  private hear(news: SearchNews | "ready"): void {
    if (news === "ready" || news.id !== this.running?.job.id) return;
    this.running.best = news.analysis;
    if (news.isLast) this.finish();
    else this.running.onDepth(news.analysis);
  }

  private open(): NonNullable<Searcher["thread"]> {
    if (this.thread) return this.thread;
    const file = new URL("./search-worker.ts", import.meta.url);
    const worker = new Worker(file, { execArgv: loaderArguments() });
    const ready = new Promise((resolve) => worker.once("message", resolve).once("exit", resolve));
    worker.on("message", (news) => this.hear(news));
    worker.on("error", (error) => {
      if (this.thread?.worker !== worker) return;
      this.onFailure(reasonOf(error));
      this.close();
    });
    this.thread = { worker, ready };
    return this.thread;
  }
}
