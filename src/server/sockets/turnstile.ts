const PER_PASS = 4;

/**
 * Lets messages through in the order they came, a few for each pass of the event loop. A commit takes
 * several passes, so if each pass worked off a whole backlog, the oldest moves would wait for the newest.
 */
export class Turnstile {
  private readonly waiting: (() => void)[] = [];

  pass(): Promise<void> {
    return new Promise((letThrough) => {
      if (this.waiting.push(letThrough) === 1) setImmediate(this.open);
    });
  }

  private readonly open = (): void => {
    for (const letThrough of this.waiting.splice(0, PER_PASS)) letThrough();
    if (this.waiting.length > 0) setImmediate(this.open);
  };
}
