const ATTEMPTS = 3;

interface RunOptions {
  readonly signal: AbortSignal;
  /** A worker that is silent for this long counts as failed. */
  readonly patienceMs?: number;
}

function answerOf<Result>(
  worker: Worker,
  job: unknown,
  { signal, patienceMs }: RunOptions,
): Promise<Result> {
  const settled = new AbortController();
  const timeouts = patienceMs === undefined ? [] : [AbortSignal.timeout(patienceMs)];
  return new Promise<Result>((resolve, reject) => {
    const untilSettled = { signal: settled.signal };
    const fail = (event: Event): void => {
      // Otherwise the page would be told of it as an error of its own.
      event.preventDefault();
      reject(new Error(event instanceof ErrorEvent ? event.message : "The worker did not load."));
    };
    worker.addEventListener("message", ({ data }) => resolve(data), untilSettled);
    worker.addEventListener("error", fail, untilSettled);
    worker.addEventListener("messageerror", fail, untilSettled);
    for (const end of [signal, ...timeouts])
      end.addEventListener("abort", () => reject(end.reason), untilSettled);
    worker.postMessage(job);
  }).finally(() => settled.abort());
}

/** Workers that answer each message with one message. They are started as jobs need them. */
export class WorkerPool<Job, Result> {
  private readonly idle: Worker[] = [];

  constructor(private readonly start: () => Worker) {}

  /** A worker that fails is replaced and the job is run again. Aborting ends the worker at once. */
  async run(job: Job, options: RunOptions): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      options.signal.throwIfAborted();
      const worker = this.idle.pop() ?? this.start();
      try {
        const result = await answerOf<Result>(worker, job, options);
        this.idle.push(worker);
        return result;
      } catch (error) {
        worker.terminate();
        if (attempt === ATTEMPTS) throw error;
      }
    }
  }

  /** Ends the workers that have nothing to do. */
  release(): void {
    for (const worker of this.idle.splice(0)) worker.terminate();
  }
}
