/** Thrown through the search when its budget is gone. */
export class OutOfBudget extends Error {}

const SPENT = new OutOfBudget();
/** Kept back for unwinding, and for a pause of the garbage collector. */
const TIME_RESERVE = 0.04;
const OVERDRAFT = 300;
/** The first ply has to be finished, so after this share of the time it is hurried. */
const FIRST_PLY_SHARE = 0.4;
/** The clock is read about this often, however long a node takes. */
const GLANCE_MS = 0.1;
const MOST_NODES_A_GLANCE = 32;
const STEPS_A_GLANCE = 500;

/** Counts nodes, and watches the clock when there is a deadline. */
export class Budget {
  nodes = 0;
  /** While false, only the clock can stop the search. */
  nodesCount = false;
  private readonly start = performance.now();
  private allowedMs = 0;
  private allowedNodes = 0;
  private readonly isWatched: boolean;
  /** Setting a search up happens once, so it does not count as a step. */
  private lastGlance = Number.POSITIVE_INFINITY;
  /** The slowest of the recent steps. One pause does not end a search that has time to spare. */
  private longestGap = 0;
  private nodesAGlance = 1;
  private nextGlance = 1;
  private steps = 0;
  private isLate = false;

  constructor(
    readonly maxNodes: number,
    readonly ms: number,
    private readonly isStopped?: () => boolean,
  ) {
    this.allow(1);
    this.isWatched = Number.isFinite(ms) || isStopped !== undefined;
  }

  /** Lets the search use this share of the budget, counted from its start. */
  allow(share: number): void {
    this.allowedMs = share * this.ms * (1 - TIME_RESERVE);
    this.allowedNodes = share * this.maxNodes;
  }

  /** The larger of the shares used of the nodes and of the time that are allowed. */
  get shareUsed(): number {
    return Math.max(
      this.nodes / this.allowedNodes,
      (performance.now() - this.start) / this.allowedMs,
    );
  }

  /** Far past the nodes allowed, or short of time, with the first ply still to finish. */
  get isOverdrawn(): boolean {
    return this.nodes > this.maxNodes + OVERDRAFT || (this.isLate && !this.nodesCount);
  }

  spendNode(): void {
    if (++this.nodes > this.allowedNodes && this.nodesCount) throw SPENT;
    if (this.isWatched && this.nodes >= this.nextGlance) this.glance();
  }

  /** For `Position.watch`: under heavy rules one move may take longer than the whole search has. */
  readonly spendSteps = (steps: number): void => {
    this.steps += steps;
    if (this.steps < STEPS_A_GLANCE) return;
    this.steps = 0;
    if (this.isWatched) this.glance();
  };

  /** The same for the work that follows the search, which may use up the reserve. */
  readonly spendReserve = (): void => {
    if (performance.now() - this.start > this.ms) throw SPENT;
  };

  /** Allows for the next step being as slow as the slowest of late. */
  private glance(): void {
    const now = performance.now();
    const gap = now - this.lastGlance;
    this.lastGlance = now;
    this.longestGap = Math.max(0.9 * this.longestGap, gap);
    const next = gap < GLANCE_MS ? 2 * this.nodesAGlance : this.nodesAGlance >> 1;
    this.nodesAGlance = gap < 0 ? 1 : Math.max(1, Math.min(MOST_NODES_A_GLANCE, next));
    this.nextGlance = this.nodes + this.nodesAGlance;
    this.isLate = now - this.start > FIRST_PLY_SHARE * this.ms;
    if (now - this.start + this.longestGap >= this.allowedMs || this.isStopped?.()) throw SPENT;
  }
}
