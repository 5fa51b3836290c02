const ROUND_MS = 25;
/** This many in one round makes the server busy. */
const BUSY = 8;
const LARGEST_BATCH = 64;

/**
 * Has a busy server make its moves in batches. They would wait for one commit anyway, and one after
 * another they take much less work than each by itself, with the processor's caches gone cold.
 */
export class Batches {
  private readonly waiting: (() => void)[] = [];
  private inRound = 0;
  private isBusy = false;
  private isRunning = false;

  /** Null when there is no need to wait. */
  pass(): Promise<void> | null {
    if (!this.isRunning) setTimeout(this.endRound, ROUND_MS);
    this.isRunning = true;
    this.isBusy ||= this.inRound >= BUSY;
    this.inRound++;
    return this.isBusy ? new Promise((letThrough) => this.waiting.push(letThrough)) : null;
  }

  private readonly endRound = (): void => {
    for (const letThrough of this.waiting.splice(0, LARGEST_BATCH)) letThrough();
    if (this.waiting.length > 0) {
      setImmediate(this.endRound);
      return;
    }
    this.isBusy = this.inRound >= BUSY;
    this.isRunning = this.isBusy;
    this.inRound = 0;
    if (this.isRunning) setTimeout(this.endRound, ROUND_MS);
  };
}
