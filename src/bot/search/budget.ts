/** Thrown through the search when its budget is gone. */
export class OutOfBudget extends Error {}

const SPENT = new OutOfBudget();
/** Kept back for unwinding, and for a pause of the garbage collector. */
const TIME_RESERVE = 0.06;
const OVERDRAFT = 300;
const QUICK_NODES_A_GLANCE = 32;

/** Counts nodes, and watches the clock when there is a deadline. */
export class Budget {
  nodes = 0;
  /** While false, only the clock can stop the search. */
  nodesCount = false;
  private readonly maxNodes: number;
  private readonly start = performance.now();
  private readonly allowedMs: number;
  /** Setting a search up happens once, so it does not count as a step. */
  private lastGlance = Number.POSITIVE_INFINITY;
  private longestGap = 0;

  constructor(
    maxNodes: number,
    ms: number,
    private readonly isStopped?: () => boolean,
  ) {
    this.maxNodes = maxNodes;
    this.allowedMs = ms * (1 - TIME_RESERVE);
  }

  /** The larger of the shares used of the nodes and of the time. */
  get shareUsed(): number {
    return Math.max(this.nodes / this.maxNodes, (performance.now() - this.start) / this.allowedMs);
  }

  /** Far past the nodes allowed, with the first ply still to finish. */
  get isOverdrawn(): boolean {
    return this.nodes > this.maxNodes + OVERDRAFT;
  }

  /** Allows for the next step being as slow as the slowest so far. */
  isOutOfTime(): boolean {
    if (this.isStopped?.()) return true;
    if (this.allowedMs === Number.POSITIVE_INFINITY) return false;
    const now = performance.now();
    this.longestGap = Math.max(this.longestGap, now - this.lastGlance);
    this.lastGlance = now;
    return now - this.start + this.longestGap >= this.allowedMs;
  }

  /** Under rules with triggers or conditions one node can be slow, so the clock is read at each. */
  spendNode(mayBeSlow: boolean): void {
    if (++this.nodes > this.maxNodes && this.nodesCount) throw SPENT;
    if ((mayBeSlow || this.nodes % QUICK_NODES_A_GLANCE === 0) && this.isOutOfTime()) throw SPENT;
  }
}
