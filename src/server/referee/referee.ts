import { RoomError } from "../../protocol/room-error.js";
import type { Client } from "../limits/clients.js";
import { LIMITS } from "../limits/limits.js";
import { loaderArguments } from "../workers/loader.js";
import { Pool, TooHeavy } from "../workers/pool.js";
import { type JobInput, type JobName, type JobResult, runJob } from "./jobs.js";

/** How much work a room's rules take, which decides where it is done. */
export interface Load {
  /** Only a few shipped rules. They take less time than a trip to another thread. */
  readonly isLight: boolean;
  /** The milliseconds of its last job, and half of what this was before. */
  strain: number;
}

/** Whose turn a job takes, and whose allowance it uses. */
export type Payer = Pick<Client, "tag"> & Partial<Pick<Client, "charge" | "check">>;

/** More rules than this at once may be slow, even if they are all shipped ones. */
const FEW_RULES = 4;
const FEW_STEPS = 40;
const MAIN_THREAD_STRAIN = 80;
/** One long pause may be the garbage collector's, so it takes several to move a room. */
const ONE_JOBS_STRAIN = 60;
const SUSPECT_STRAIN = 10;

const URGENT: readonly JobName[] = ["play", "read", "follow"];
const QUESTIONS: readonly JobName[] = ["whyNot", "reach"];

/** `steps` is for a job that goes through a whole game. */
export function loadOf(hasOwnRules: boolean, addedRules: number, steps = 0): Load {
  return { isLight: !hasOwnRules && addedRules <= FEW_RULES && steps <= FEW_STEPS, strain: 0 };
}

/** Runs the engine's jobs, so that no room's rules hold up another room. */
export class Referee {
  private readonly pool: Pool;

  constructor(report: (error: unknown) => void) {
    this.pool = new Pool({
      file: new URL("./engine-worker.ts", import.meta.url),
      worker: { execArgv: loaderArguments(), resourceLimits: { maxOldGenerationSizeMb: 256 } },
      quickMs: LIMITS.quickJobMs,
      report,
    });
  }

  run<Name extends JobName>(
    load: Load,
    payer: Payer,
    name: Name,
    input: JobInput<Name>,
  ): JobResult<Name> | Promise<JobResult<Name>> {
    if (!load.isLight || load.strain > MAIN_THREAD_STRAIN)
      return this.inWorker(load, payer, name, input);
    // On a busy machine the clock alone would blame a room for time that the process never had.
    // Asking the system is too dear for every job, so the clock only says when to ask.
    const usage = load.strain > SUSPECT_STRAIN ? process.cpuUsage() : null;
    const started = performance.now();
    const result = runJob(name, input);
    const ms = performance.now() - started;
    const most = usage ? process.cpuUsage(usage).user / 1000 : 2 * SUSPECT_STRAIN;
    load.strain = load.strain / 2 + Math.min(ms, most, ONE_JOBS_STRAIN);
    return result;
  }

  private async inWorker<Name extends JobName>(
    load: Load,
    payer: Payer,
    name: Name,
    input: JobInput<Name>,
  ): Promise<JobResult<Name>> {
    const isUrgent = URGENT.includes(name);
    const isKnownSlow = load.strain > LIMITS.quickJobMs;
    // A game's own moves are never refused for this: they only wait their turn.
    if (name === "open" || (isKnownSlow && !isUrgent)) await payer.check?.("engine");
    try {
      const result = await this.pool.run({
        input: { name, input },
        client: payer.tag,
        isUrgent,
        isKnownSlow,
        limitMs: QUESTIONS.includes(name) ? LIMITS.questionMs : LIMITS.engineMs,
        onUsed(ms) {
          load.strain = Math.min(load.strain / 2 + ms, 3 * LIMITS.quickJobMs);
          if (ms >= MAIN_THREAD_STRAIN) payer.charge?.("engine", ms);
        },
      });
      return result as JobResult<Name>;
    } catch (error) {
      if (!(error instanceof TooHeavy)) throw error;
      throw new RoomError("RULES_TOO_HEAVY", "These rules need more work than this server allows.");
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
