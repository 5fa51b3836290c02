import { randomBytes } from "node:crypto";
import type { Store } from "../store/store.js";

export const BEAT_MS = 400;
/** A longer time without any node's beat is an outage. */
const LONGEST_GAP_MS = 2000;
const SILENCE_MS = 4000;

/**
 * The time that rooms live by: milliseconds for which some node has been able to write to the store.
 * It stands still through a restart or an outage, so no clock or deadline needs mending afterwards.
 */
export class Uptime {
  readonly node = randomBytes(6).toString("base64url");
  private readonly store: Store;
  private counted = 0;
  /** Null before the first beat, and after one that failed. */
  private countedAt: number | null = null;
  private alive: readonly string[] = [];

  constructor(store: Store) {
    this.store = store;
  }

  get isHealthy(): boolean {
    return this.countedAt !== null && performance.now() - this.countedAt < SILENCE_MS;
  }

  /** It may step back by a beat or so after an outage. A room's own time never does. */
  now(): number {
    const since = this.countedAt === null ? 0 : performance.now() - this.countedAt;
    return Math.round(this.counted + (since > LONGEST_GAP_MS ? 0 : since));
  }

  /** A node that has started since our last beat is unknown, but it is not dead. */
  isDead(node: string, heardOfAt: number): boolean {
    return !this.alive.includes(node) && heardOfAt < this.counted;
  }

  /** True when the nodes that are alive have changed. */
  async beat(): Promise<boolean> {
    const longestGap = this.countedAt === null ? 0 : LONGEST_GAP_MS;
    try {
      const found = await this.store.beat({ node: this.node, longestGap, silence: SILENCE_MS });
      const hasChanged = found.alive.toSorted().join() !== this.alive.join();
      this.counted = found.uptime;
      this.countedAt = performance.now();
      this.alive = found.alive.toSorted();
      return hasChanged;
    } catch (error) {
      this.countedAt = null;
      throw error;
    }
  }
}
