import { Batches } from "./batches.js";

/**
 * Lets a few through in each round, taking turns between clients, and each client's in order. A
 * commit takes several passes of the event loop, so if each pass worked off a whole backlog, the
 * oldest moves would wait for the newest.
 */
export class FairQueue {
  private readonly perRound: number;
  private readonly nextRound: (start: () => void) => void;
  /** A Map keeps its order, so a client that is put back goes to the end. */
  private readonly waiting = new Map<string, (() => void)[]>();
  private passed = 0;

  constructor(perRound: number, nextRound: (start: () => void) => void) {
    this.perRound = perRound;
    this.nextRound = nextRound;
  }

  /** Null when there is no need to wait. */
  pass(client: string): Promise<void> | null {
    if (this.passed < this.perRound) {
      this.count();
      return null;
    }
    return new Promise((letThrough) => {
      const line = this.waiting.get(client);
      if (line) line.push(letThrough);
      else this.waiting.set(client, [letThrough]);
    });
  }

  private count(): void {
    if (this.passed++ === 0) this.nextRound(this.startRound);
  }

  private readonly startRound = (): void => {
    this.passed = 0;
    for (const [client, line] of this.waiting) {
      if (this.passed === this.perRound) return;
      this.count();
      line.shift()?.();
      this.waiting.delete(client);
      if (line.length > 0) this.waiting.set(client, line);
    }
  };
}

export interface Queues {
  readonly messages: FairQueue;
  readonly moves: Batches;
  /** Taking one's seat again, which a running clock may be waiting for. */
  readonly returns: FairQueue;
  /** Making a room, joining one, reading a large message and whatever is asked over HTTP. */
  readonly costly: FairQueue;
  /** Even a refusal takes work, so a flood is answered at a pace that leaves time for games. */
  readonly refusals: FairQueue;
}

/** A pass of the event loop that takes this long is busy, and costly work then rests for as long again. */
const BUSY_PASS_MS = 4;
const LONGEST_REST_MS = 50;

function afterRest(start: () => void): void {
  const began = performance.now();
  setImmediate(() => {
    const took = performance.now() - began;
    if (took < BUSY_PASS_MS) start();
    else setTimeout(start, Math.min(took, LONGEST_REST_MS));
  });
}

export function createQueues(): Queues {
  return {
    messages: new FairQueue(8, (start) => setImmediate(start)),
    moves: new Batches(),
    returns: new FairQueue(4, (start) => setImmediate(start)),
    costly: new FairQueue(1, afterRest),
    refusals: new FairQueue(10, (start) => setTimeout(start, 10)),
  };
}
