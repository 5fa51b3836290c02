import { setTimeout as sleep } from "node:timers/promises";

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

const LARGEST_GROUP = 128;
/** A commit costs as much as several entries, so a busy store starts one no more often than this. */
const GATHER_MS = 16;
const BUSY_GROUP = 3;

/** Whatever arrives while one write is under way goes into the next, so one sync serves many. */
export class GroupCommit<Item, Result> {
  private readonly write: (items: readonly Item[]) => Promise<readonly Result[]>;
  private readonly waiting: Waiting<Item, Result>[] = [];
  private isWriting = false;

  constructor(write: (items: readonly Item[]) => Promise<readonly Result[]>) {
    this.write = write;
  }

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (!this.isWriting) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.isWriting = true;
    while (this.waiting.length > 0) {
      // Lets every socket that is ready be read first.
      await new Promise(setImmediate);
      const group = this.waiting.splice(0, LARGEST_GROUP);
      const gathered = group.length >= BUSY_GROUP && this.waiting.length === 0 && sleep(GATHER_MS);
      try {
        const results = await this.write(group.map(({ item }) => item));
        for (const [index, { resolve }] of group.entries()) resolve(results[index]);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
      await gathered;
    }
    this.isWriting = false;
  }
}
