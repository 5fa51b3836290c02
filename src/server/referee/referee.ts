import { Piscina } from "piscina";
import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits.js";
import { loaderArguments } from "../worker-loader.js";
import runJob, { type JobInput, type JobName, type JobResult, type Timed } from "./jobs.js";

/**
 * Where a room's engine work runs. Shipped rules take less time than a trip to another thread, so
 * they stay on the main one. Players' own rules go to workers. A room that proves slow moves one
 * lane on, so that in the end it holds up only rooms as slow as itself.
 */
export type Lane = "main" | "worker" | "slow";

const NEXT_LANE = { main: "worker", worker: "slow", slow: "slow" } as const;
const THREADS = { worker: 4, slow: 2 } as const;
const SLOW_MS = 200;

export class Referee {
  private readonly pools = new Map<Lane, Piscina>();
  private readonly onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.onError = onError;
  }

  async run<Name extends JobName>(
    room: { lane: Lane },
    name: Name,
    input: JobInput<Name>,
  ): Promise<JobResult<Name>> {
    const { lane } = room;
    const { result, ms } =
      lane === "main" ? runJob({ name, input }) : await this.inWorker(lane, name, input);
    if (ms > SLOW_MS) room.lane = NEXT_LANE[lane];
    return result;
  }

  private async inWorker<Name extends JobName>(
    lane: keyof typeof THREADS,
    name: Name,
    input: JobInput<Name>,
  ): Promise<Timed<Name>> {
    const signal = AbortSignal.timeout(LIMITS.engineMs);
    try {
      return await this.pool(lane).run({ name, input }, { signal });
    } catch (error) {
      const isOutOfMemory = Object(error).code === "ERR_WORKER_OUT_OF_MEMORY";
      if (!signal.aborted && !isOutOfMemory) throw error;
      throw new RoomError("RULES_TOO_HEAVY", "These rules need more work than this server allows.");
    }
  }

  private pool(lane: keyof typeof THREADS): Piscina {
    const known = this.pools.get(lane);
    if (known) return known;
    const pool = new Piscina({
      filename: new URL("./jobs.ts", import.meta.url).href,
      execArgv: loaderArguments(),
      minThreads: 0,
      maxThreads: THREADS[lane],
      idleTimeout: 300_000,
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    });
    this.pools.set(lane, pool.on("error", this.onError));
    return pool;
  }

  async close(): Promise<void> {
    await Promise.all([...this.pools.values()].map((pool) => pool.destroy()));
  }
}
