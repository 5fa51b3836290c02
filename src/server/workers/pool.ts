import type { WorkerOptions } from "node:worker_threads";
import QuickLRU from "quick-lru";
import { Thread } from "./thread.js";

export interface Task {
  readonly input: unknown;
  readonly client: string;
  /** A game waits for it. Other tasks share one thread of each lane, so they cannot hold it up. */
  readonly isUrgent: boolean;
  readonly isKnownSlow: boolean;
  readonly limitMs: number;
  /** Told of the time that each try at it took, whether or not it finished. */
  onUsed(ms: number): void;
}

export interface PoolOptions {
  readonly file: URL;
  readonly worker: WorkerOptions;
  readonly quickMs: number;
  report(error: unknown): void;
}

/** A task went past its time, or its thread's memory. */
export class TooHeavy extends Error {}

type Lane = "quick" | "slow";

interface Job {
  readonly task: Task;
  lane: Lane;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

interface Slot {
  readonly thread: Thread;
  lane: Lane;
  isReady: boolean;
  job: Job | null;
  /** The thread's time when its job began. */
  from: number;
  timer?: NodeJS.Timeout;
}

const THREADS = { quick: 3, slow: 2 } as const;
const FIRST_LOOK_MS = 50;
const IDLE_MS = 300_000;

/**
 * Shares worker threads fairly. A task gets a short slice on a quick thread; one that needs more goes
 * on in the slow lane, where it holds up only its like. Its time counts from when a thread takes it.
 */
export class Pool {
  private readonly options: PoolOptions;
  private readonly slots = new Set<Slot>();
  private readonly waiting: Job[] = [];
  /** Milliseconds by client. Whoever has had least goes first. */
  private readonly used = new QuickLRU<string, number>({ maxSize: 10_000, maxAge: 600_000 });
  private hasHadUrgent = false;
  private isClosed = false;

  constructor(options: PoolOptions) {
    this.options = options;
  }

  run(task: Task): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new Error("The server is stopping.");
      this.hasHadUrgent ||= task.isUrgent;
      this.waiting.push({ task, lane: task.isKnownSlow ? "slow" : "quick", resolve, reject });
      this.dispatch();
    });
  }

  private slotsOf(lane: Lane): Slot[] {
    return [...this.slots].filter((slot) => slot.lane === lane);
  }

  private mayRun({ isUrgent, client }: Task, lane: Lane): boolean {
    const running = this.slotsOf(lane).flatMap(({ job }) => job?.task ?? []);
    const isRival = (other: Task): boolean =>
      other.isUrgent === isUrgent && (!isUrgent || other.client === client);
    return running.length < THREADS[lane] && !running.some(isRival);
  }

  private next(lane: Lane): Job | undefined {
    const usedBy = ({ task }: Job): number => this.used.get(task.client) ?? 0;
    return this.waiting
      .filter((job) => job.lane === lane && this.mayRun(job.task, lane))
      .sort((a, b) => Number(b.task.isUrgent) - Number(a.task.isUrgent) || usedBy(a) - usedBy(b))
      .at(0);
  }

  private dispatch(): void {
    for (const lane of ["quick", "slow"] as const) {
      for (let job = this.next(lane); job; job = this.next(lane)) {
        const slots = this.slotsOf(lane);
        const ready = slots.filter(({ isReady }) => isReady);
        const slot = ready.find((each) => each.job === null);
        // A task that proves slow takes its thread with it, so the last one is kept for the games.
        const isKept =
          lane === "quick" && !job.task.isUrgent && this.hasHadUrgent && ready.length < 2;
        if (!slot || isKept) {
          if (ready.length === slots.length) this.spawn(lane);
          break;
        }
        this.start(slot, job);
      }
    }
  }

  /** A thread takes a moment to load the engine, so one is made ready when the others are tied up. */
  private keepSpare(): void {
    const quick = this.slotsOf("quick");
    if (quick.length < THREADS.quick && quick.every(({ job }) => job !== null)) this.spawn("quick");
  }

  private spawn(lane: Lane): void {
    const { file, worker, report } = this.options;
    const thread: Thread = new Thread(file, worker, {
      ready: () => {
        slot.isReady = true;
        if (lane === "slow") thread.lowerPriority(report);
        this.finish(slot);
      },
      answered: (result) => this.finish(slot)?.resolve(result),
      threw: (error) => this.finish(slot)?.reject(error),
      died: (error) => this.bury(slot, error),
    });
    const slot: Slot = { thread, lane, isReady: false, job: null, from: 0 };
    this.slots.add(slot);
  }

  private start(slot: Slot, job: Job): void {
    this.waiting.splice(this.waiting.indexOf(job), 1);
    slot.job = job;
    slot.from = slot.thread.timeUsed();
    slot.thread.send(job.task.input);
    clearTimeout(slot.timer);
    slot.timer = setTimeout(() => this.watch(slot, job), FIRST_LOOK_MS);
  }

  private watch(slot: Slot, job: Job): void {
    const limit = slot.lane === "quick" ? this.options.quickMs : job.task.limitMs;
    const left = limit - (slot.thread.timeUsed() - slot.from);
    clearTimeout(slot.timer);
    if (left > 0) slot.timer = setTimeout(() => this.watch(slot, job), Math.max(left, 20));
    else if (slot.lane === "slow") this.bury(slot, new TooHeavy());
    else this.moveToSlowLane(slot, job);
    this.keepSpare();
  }

  private moveToSlowLane(slot: Slot, job: Job): void {
    const isFirst = this.next("slow") === undefined && this.mayRun(job.task, "slow");
    job.lane = "slow";
    if (isFirst) {
      const spare = this.slotsOf("slow").find((other) => other.job === null);
      if (spare) this.retire(spare);
      slot.lane = "slow";
      slot.thread.lowerPriority(this.options.report);
      this.watch(slot, job);
    } else {
      this.release(slot);
      this.retire(slot);
      this.waiting.push(job);
    }
    this.dispatch();
  }

  private release(slot: Slot): Job | null {
    const { job } = slot;
    clearTimeout(slot.timer);
    slot.job = null;
    if (!job) return null;
    const { client, onUsed } = job.task;
    const ms = Math.max(1, slot.thread.timeUsed() - slot.from);
    this.used.set(client, (this.used.get(client) ?? 0) + ms);
    onUsed(ms);
    return job;
  }

  private finish(slot: Slot): Job | null {
    const job = this.release(slot);
    slot.timer = setTimeout(() => this.retire(slot), IDLE_MS);
    this.dispatch();
    return job;
  }

  private retire(slot: Slot): Promise<unknown> {
    clearTimeout(slot.timer);
    this.slots.delete(slot);
    return slot.thread.stop();
  }

  private bury(slot: Slot, error: unknown): void {
    const isOutOfMemory = Object(error).code === "ERR_WORKER_OUT_OF_MEMORY";
    this.release(slot)?.reject(isOutOfMemory ? new TooHeavy() : error);
    this.retire(slot);
    // A thread that cannot start would otherwise be started again without end.
    if (!slot.isReady) for (const job of this.waiting.splice(0)) job.reject(error);
    else this.dispatch();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const slots = [...this.slots];
    for (const job of [...this.waiting.splice(0), ...slots.flatMap(({ job }) => job ?? [])])
      job.reject(new Error("The server is stopping."));
    await Promise.all(slots.map((slot) => this.retire(slot)));
  }
}
