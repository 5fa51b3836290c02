import { readFileSync, readlinkSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { parentPort, Worker, type WorkerOptions } from "node:worker_threads";

type Reply =
  | { readonly ready: true; readonly systemId: number | null }
  | { readonly result: unknown }
  | { readonly error: unknown };

export interface ThreadEvents {
  ready(): void;
  answered(result: unknown): void;
  threw(error: unknown): void;
  /** It will never answer again. */
  died(error: unknown): void;
}

const NICENESS = 5;

/** A worker's side: it answers each message with what `work` makes of it. */
export function serve<Input>(work: (input: Input) => unknown): void {
  const reply = (message: Reply): void => parentPort?.postMessage(message);
  parentPort?.on("message", (input: Input) => {
    try {
      reply({ result: work(input) });
    } catch (error) {
      reply({ error });
    }
  });
  const path = process.platform === "linux" ? readlinkSync("/proc/thread-self") : null;
  reply({ ready: true, systemId: path === null ? null : Number(path.split("/").at(-1)) });
}

/** One worker thread. Only Linux lets a single thread be timed or given a lower priority. */
export class Thread {
  private readonly worker: Worker;
  private systemId: number | null = null;
  private isStopped = false;

  constructor(file: URL, options: WorkerOptions, events: ThreadEvents) {
    this.worker = new Worker(file, options);
    this.worker.on("message", (reply: Reply) => {
      if (this.isStopped) return;
      if ("ready" in reply) {
        this.systemId = reply.systemId;
        events.ready();
      } else if ("error" in reply) events.threw(reply.error);
      else events.answered(reply.result);
    });
    this.worker.on("error", (error) => {
      if (!this.isStopped) events.died(error);
    });
  }

  send(input: unknown): void {
    this.worker.postMessage(input);
  }

  /**
   * Processor time where the system tells it, and else the time that has passed. On a busy machine
   * the latter would blame a job for time that it never had.
   */
  timeUsed(): number {
    if (this.systemId === null) return performance.now();
    try {
      const stat = readFileSync(`/proc/self/task/${this.systemId}/stat`, "latin1");
      const [user, system] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12, 14);
      return (Number(user) + Number(system)) * 10;
    } catch {
      // The thread has just died, and its `error` event is on the way.
      return 0;
    }
  }

  /** For good, since only root may raise a priority again. */
  lowerPriority(onError: (error: unknown) => void): void {
    try {
      if (this.systemId !== null)
        setPriority(this.systemId, Math.min(19, getPriority() + NICENESS));
    } catch (error) {
      onError(error);
    }
  }

  stop(): Promise<unknown> {
    this.isStopped = true;
    return this.worker.terminate();
  }
}
